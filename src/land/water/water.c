#include "land/water/water.h"

#include "land/water/stream.h"

/* m under dry ground, where there is no still water to give the level */
#define DEEPEST_TABLE 50.0
#define USUAL_SHORE 0.1 /* rise over run */

static double level_at_site(const Ground *ground, const RiverSite *site, double height) {
    return river_reaches(site) ? MAX(river_level_over(site, height), ground->still_level)
                               : ground->still_level;
}

double water_level_over(const Ground *ground, DVec3 place) {
    if (!ground_has_rivers(ground)) {
        return ground->still_level;
    }
    const RiverSite site = ground_river_site(ground, place.x, place.z);
    return level_at_site(ground, &site, place.y);
}

/* It dies away beside the stream, where that runs through a lake. */
static void add_level_stream(Water *water, const StreamDef *stream, DVec3 place) {
    const double fades_from = 1.5 * stream_water_reach(stream); /* m from its middle */
    const double gone_at = 3.0 * stream_water_reach(stream);
    if (stream_least_distance(stream, place.x) > gone_at) {
        return;
    }
    const StreamOffset offset = stream_offset(stream, place.x, place.z);
    const double pace = smoothstep(gone_at, fades_from, fabs(offset.across));
    water->flow = (Point){pace * offset.flow.x, pace * offset.flow.z};
    water->open *= 1.0 - pace;
}

/* The banks hold it back, and it dies away where a lake is deeper than its own bed. */
static void add_river(Water *water, const RiverSite *site, const Ground *ground, double height) {
    /* Each gives where something is gone, and where it is whole. */
    const double under_lake[] = {3.0, 1.2}; /* in its own depths */
    const double current[] = {0.45, -0.25}; /* these three are of `spread` */
    const double foam[] = {0.5, 0.0};
    const double shelter[] = {0.9, 0.3};
    const double sunk = ground->still_level - height;
    const double own = smoothstep(under_lake[0] * site->depth, under_lake[1] * site->depth, sunk);
    const double share = own * smoothstep(current[0], current[1], site->spread);
    water->flow.x = lerp(water->flow.x, site->flow.x, share);
    water->flow.z = lerp(water->flow.z, site->flow.z, share);
    water->foam = site->foam * smoothstep(foam[0], foam[1], site->spread);
    water->open *= 1.0 - own * smoothstep(shelter[0], shelter[1], site->spread);
    water->river_width = 2.0 * site->half_width;
}

Water water_still_over(const Ground *ground, DVec3 place) {
    const double level =
        ground_has_still_water(ground) ? ground->still_level : place.y - DEEPEST_TABLE;
    Water water = {.level = level, .depth = level - place.y, .open = is_set(ground->terrain.lakes)};
    if (ground_has_level_stream(ground)) {
        add_level_stream(&water, &ground->stream, place);
    }
    return water;
}

Water water_over(const Ground *ground, DVec3 place) {
    Water water = water_still_over(ground, place);
    const RiverSite site = ground_river_site(ground, place.x, place.z);
    if (river_reaches(&site)) {
        water.level = level_at_site(ground, &site, place.y);
        water.depth = water.level - place.y;
        add_river(&water, &site, ground, place.y);
    }
    return water;
}

bool water_is_sea(const Ground *ground) {
    if (!is_set(ground->terrain.lakes) || terrain_is_endless(&ground->terrain)) {
        return false;
    }
    const int places = 8; /* along each side */
    const weald_region edge = ground->bounds;
    int wet = 0;
    for (int i = 0; i < places; i++) {
        const double x = lerp(edge.x0, edge.x1, (i + 0.5) / places);
        const double z = lerp(edge.z0, edge.z1, (i + 0.5) / places);
        const Point sides[] = {{x, edge.z0}, {x, edge.z1}, {edge.x0, z}, {edge.x1, z}};
        for (size_t side = 0; side < COUNT_OF(sides); side++) {
            wet += ground_uncarved(ground, sides[side].x, sides[side].z) < ground->still_level;
        }
    }
    const int wet_sides = 3; /* so that one headland may reach the edge */
    return wet >= wet_sides * places;
}

double water_wave_height(const Ground *ground) {
    const double at_sea = 0.6; /* m */
    const double on_a_lake = 0.08;
    if (!is_set(ground->terrain.lakes)) {
        return 0.0;
    }
    if (is_set(ground->stream.waves)) {
        return ground->stream.waves;
    }
    return water_is_sea(ground) ? at_sea : on_a_lake;
}

Water water_at(const Ground *ground, double x, double z) {
    return water_over(ground, dvec3(x, ground_height(ground, x, z), z));
}

static ChannelOffset level_stream_channel(const Ground *ground, Point place) {
    const StreamDef *stream = &ground->stream;
    const StreamOffset offset = stream_offset(stream, place.x, place.z);
    return (ChannelOffset){
        .across = offset.across,
        .middle = {.place = offset.nearest,
                   .level = ground->still_level,
                   .half_width = (float)stream_water_reach(stream),
                   .depth = (float)(ground->still_level - ground->bank_height + stream->depth),
                   .pace = 1.0f},
        .direction = offset.flow,
    };
}

ChannelOffset water_nearest_channel(const Ground *ground, Point place) {
    ChannelOffset nearest =
        ground_has_level_stream(ground) ? level_stream_channel(ground, place) : NO_CHANNEL;
    river_map_nearest(&ground->given_rivers, place, &nearest);
    if (ground->found_rivers) {
        river_tiles_nearest(ground->found_rivers, ground, place, &nearest);
    }
    return nearest;
}

void water_visit_rivers(const Ground *ground, weald_region region, StretchVisitor *visit,
                        void *context) {
    river_map_visit(&ground->given_rivers, region, visit, context);
    if (ground->found_rivers) {
        river_tiles_visit(ground->found_rivers, ground, region, visit, context);
    }
}

static bool has_channels(const Ground *ground) {
    return ground->stream.enabled || ground_has_rivers(ground);
}

double water_distance_within(const Ground *ground, DVec3 place, double limit) {
    const double to_lake = is_set(ground->terrain.lakes)
                               ? (place.y - ground->still_level) / USUAL_SHORE
                               : FAR_FROM_WATER;
    if (!has_channels(ground)) {
        return to_lake;
    }
    const StreamDef *stream = &ground->stream;
    const bool has_level_stream = ground_has_level_stream(ground);
    const double to_stream = stream_least_distance(stream, place.x) - stream_water_reach(stream);
    if (has_level_stream && to_stream > limit && !ground_has_rivers(ground)) {
        return MIN(to_stream, to_lake);
    }
    const ChannelOffset channel = water_nearest_channel(ground, (Point){place.x, place.z});
    return MIN(channel_distance(&channel), to_lake);
}

double water_distance_over(const Ground *ground, DVec3 place) {
    return water_distance_within(ground, place, INFINITY);
}

double water_distance(const Ground *ground, double x, double z) {
    const double height = is_set(ground->terrain.lakes) ? ground_shape(ground, x, z) : 0.0;
    return water_distance_over(ground, dvec3(x, height, z));
}

double water_height_from_lake(const Ground *ground, double distance) {
    return ground->still_level + USUAL_SHORE * distance;
}

HeightRange water_heights_near(const Ground *ground, double nearest, double farthest) {
    if (!is_set(ground->terrain.lakes)) {
        return (HeightRange){-INFINITY, INFINITY};
    }
    return (HeightRange){water_height_from_lake(ground, nearest),
                         has_channels(ground) ? INFINITY
                                              : water_height_from_lake(ground, farthest)};
}

weald_region water_bounds_near(const Ground *ground, double distance) {
    const weald_region bounds = ground_bounds(ground);
    if (is_set(ground->terrain.lakes) || ground->found_rivers || !has_channels(ground)) {
        return bounds;
    }
    weald_region water = NO_REGION;
    if (ground_has_level_stream(ground)) {
        const StreamDef *stream = &ground->stream;
        const double reach = stream->swing[0] + stream->swing[1] + stream_water_reach(stream);
        water = (weald_region){stream->x - reach, -INFINITY, stream->x + reach, INFINITY};
    }
    if (ground_has_rivers(ground)) {
        water = region_union(water, river_map_bounds(&ground->given_rivers));
    }
    return region_overlap(bounds, region_widen(water, distance));
}
