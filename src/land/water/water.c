#include "land/water/water.h"

#include "land/water/stream.h"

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
static Point level_stream_flow(const StreamDef *stream, DVec3 place) {
    const double reach = stream_water_reach(stream);
    if (stream_least_distance(stream, place.x) > 3.0 * reach) {
        return (Point){0.0, 0.0};
    }
    const StreamOffset offset = stream_offset(stream, place.x, place.z);
    const double pace = smoothstep(3.0 * reach, 1.5 * reach, fabs(offset.across));
    return (Point){pace * offset.flow.x, pace * offset.flow.z};
}

Water water_over(const Ground *ground, DVec3 place) {
    const RiverSite site = ground_river_site(ground, place.x, place.z);
    Water water = {.level = level_at_site(ground, &site, place.y)};
    water.depth = water.level - place.y;
    if (ground_has_level_stream(ground)) {
        water.flow = level_stream_flow(&ground->stream, place);
    }
    if (river_reaches(&site)) {
        /* The banks hold it back, and it dies away in a lake. */
        const double share = smoothstep(0.45, -0.25, site.spread);
        water.flow.x = lerp(water.flow.x, site.flow.x, share);
        water.flow.z = lerp(water.flow.z, site.flow.z, share);
        water.foam = site.foam * smoothstep(0.5, 0.0, site.spread);
    }
    return water;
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

double water_distance_over(const Ground *ground, DVec3 place) {
    const double to_lake = is_set(ground->terrain.lakes)
                               ? (place.y - ground->still_level) / USUAL_SHORE
                               : FAR_FROM_WATER;
    if (!has_channels(ground)) {
        return to_lake;
    }
    const ChannelOffset channel = water_nearest_channel(ground, (Point){place.x, place.z});
    return MIN(channel_distance(&channel), to_lake);
}

double water_distance(const Ground *ground, double x, double z) {
    const double height = is_set(ground->terrain.lakes) ? ground_shape(ground, x, z) : 0.0;
    return water_distance_over(ground, dvec3(x, height, z));
}

HeightRange water_heights_near(const Ground *ground, double nearest, double farthest) {
    if (!is_set(ground->terrain.lakes)) {
        return (HeightRange){-INFINITY, INFINITY};
    }
    const double level = ground->still_level;
    return (HeightRange){level + USUAL_SHORE * nearest,
                         has_channels(ground) ? INFINITY : level + USUAL_SHORE * farthest};
}

weald_region water_bounds_near(const Ground *ground, double distance) {
    const weald_region bounds = ground_bounds(ground);
    if (is_set(ground->terrain.lakes) || ground->found_rivers || !has_channels(ground)) {
        return bounds;
    }
    weald_region water = {INFINITY, INFINITY, -INFINITY, -INFINITY};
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
