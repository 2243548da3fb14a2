#include "life/player/obstacles.h"

#include <string.h>

#include "land/water/stream.h"
#include "land/water/water.h"
#include "life/player/fords.h"
#include "life/player/trunks.h"

#define BUCKET_SIZE 2.0 /* m */
#define NEIGHBOURHOOD_REACH (TRUNK_BUCKETS * BUCKET_SIZE / 2)
#define BANK_SHARE (4.4 / 9.2) /* of the channel's width: just short of its brink */
#define RIVER_BANK 0.6         /* m from a river's water */
#define LINE_STRIDE 0.04       /* m between tests where a line is tight; grazes within the slack */
#define LOW_STEP 0.22          /* m */
#define ROUNDING 1e-6          /* m of overlap that count as none */
#define MAX_PUSHES 24          /* out of one obstacle into the next, where they meet at a corner */
#define SEARCH_STRIDE 0.2      /* m between the places that are tried for a start */
#define FOOTING_REACH 3000.0   /* m within which dry, gentle ground is looked for */
#define FREEBOARD 0.05         /* m that she keeps above a lake */
#define LONGEST_DROP 1.2       /* m of ground steeper than she can climb that she will slip down */
#define CLIFF_COSINE 0.707f    /* of the steepest slope that she climbs, 45 degrees */

void obstacles_init(Obstacles *obstacles, const World *world) {
    const StreamDef *stream = &world->ground.stream;
    *obstacles = (Obstacles){
        .world = world,
        .bounds = ground_bounds(&world->ground),
        .bank = MAX(BANK_SHARE * stream->width, stream_water_reach(stream) + BODY_RADIUS),
    };
}

void obstacles_release(Obstacles *obstacles) {
    free(obstacles->plants.items);
    free(obstacles->entries.items);
}

/* ---- Gathering trunks ---- */

/* The bucket that lies so far from the neighbourhood's middle, or the nearest one. */
static int bucket_at(double offset) {
    return (int)clamp((offset + NEIGHBOURHOOD_REACH) / BUCKET_SIZE, 0, TRUNK_BUCKETS - 1);
}

/* Lists a trunk in every bucket from which it can be felt. */
static bool file_trunk(Obstacles *obstacles, Point middle, double radius, weald_error *error) {
    TrunkEntry entry = {.middle = middle, .radius = radius + BODY_RADIUS};
    const Point offset = point_sub(entry.middle, obstacles->middle);
    const double reach = entry.radius + CLEARANCE_LIMIT;
    for (int z = bucket_at(offset.z - reach); z <= bucket_at(offset.z + reach); z++) {
        for (int x = bucket_at(offset.x - reach); x <= bucket_at(offset.x + reach); x++) {
            entry.next = obstacles->buckets[z][x];
            if (!ARRAY_PUSH(&obstacles->entries, entry, error)) {
                return false;
            }
            obstacles->buckets[z][x] = (int32_t)obstacles->entries.count - 1;
        }
    }
    return true;
}

/* A rock counts as a trunk, and a log as a row of them. She steps over what is low. */
static bool file_plant(Obstacles *obstacles, const Plant *plant, weald_error *error) {
    const Layer *layer = &obstacles->world->layers[plant->layer];
    if (layer->kind != LAYER_TREE &&
        layer_extent(layer, plant->variant).height * plant->scale < LOW_STEP) {
        return true;
    }
    const Footprint foot = plant_footprint(obstacles->world, plant);
    const int each_way = foot.half_length > 0 ? (int)ceil(foot.half_length / foot.radius) : 0;
    const Point along = heading_direction(plant->yaw + 0.5 * PI);
    for (int i = -each_way; i <= each_way; i++) {
        const double out = foot.half_length * i / MAX(each_way, 1);
        const Point middle = {plant->position.x + along.x * out, plant->position.z + along.z * out};
        if (!file_trunk(obstacles, middle, foot.radius, error)) {
            return false;
        }
    }
    return true;
}

static bool gather_trunks(Obstacles *obstacles, Point middle, weald_error *error) {
    const World *world = obstacles->world;
    const double reach = NEIGHBOURHOOD_REACH + widest_foot(world) + BODY_RADIUS + CLEARANCE_LIMIT;
    const weald_region region = {middle.x - reach, middle.z - reach, middle.x + reach,
                                 middle.z + reach};
    obstacles->middle = middle;
    obstacles->plants.count = 0;
    obstacles->entries.count = 0;
    memset(obstacles->buckets, -1, sizeof obstacles->buckets);
    bool ok = scatter_trees(world, region, &obstacles->plants, error);
    for (size_t i = 0; ok && i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        if (layer->kind != LAYER_TREE && layer_is_solid(layer)) {
            ok = scatter_layer(world, layer, region, &obstacles->plants, error);
        }
    }
    for (size_t i = 0; ok && i < obstacles->plants.count; i++) {
        ok = file_plant(obstacles, &obstacles->plants.items[i], error);
    }
    obstacles->gathered = ok;
    return ok;
}

bool obstacles_cover(Obstacles *obstacles, Point place, double reach, weald_error *error) {
    const Point offset = point_sub(place, obstacles->middle);
    const bool covered = MAX(fabs(offset.x), fabs(offset.z)) + reach <= NEIGHBOURHOOD_REACH;
    return (obstacles->gathered && covered) || gather_trunks(obstacles, place, error);
}

/* ---- Measuring room ---- */

static Clearance tighter(Clearance a, Clearance b) {
    return b.room < a.room ? b : a;
}

static Clearance bank_clearance(const Obstacles *obstacles, Point place) {
    const StreamDef *stream = &obstacles->world->ground.stream;
    const double felt_within =
        stream->swing[0] + stream->swing[1] + obstacles->bank + CLEARANCE_LIMIT;
    if (!ground_has_level_stream(&obstacles->world->ground) ||
        fabs(place.x - stream->x) > felt_within) {
        return (Clearance){.room = CLEARANCE_LIMIT};
    }
    const StreamOffset offset = stream_offset(stream, place.x, place.z);
    const double sign = copysign(1.0, offset.across);
    const Point across = left_of(offset.flow);
    return (Clearance){sign * offset.across - obstacles->bank, {sign * across.x, sign * across.z}};
}

/* A river's banks are steep at the water's edge, so she keeps a little back from that. */
static Clearance river_clearance(const Obstacles *obstacles, Point place) {
    const Ground *ground = &obstacles->world->ground;
    if (!ground_has_rivers(ground)) {
        return (Clearance){.room = CLEARANCE_LIMIT};
    }
    const ChannelOffset river = water_nearest_channel(ground, place);
    const Point out = point_sub(place, river.middle.place);
    return (Clearance){MIN(channel_distance(&river) - RIVER_BANK, CLEARANCE_LIMIT),
                       point_length(out) > ROUNDING ? point_normalize(out)
                                                    : left_of(river.direction)};
}

/* The shore is where the slope here would meet the water. */
static Clearance lake_clearance(const Obstacles *obstacles, Point place) {
    const Ground *ground = &obstacles->world->ground;
    const double high_and_dry = 3.0; /* m */
    const double span = 0.05;        /* m over which the slope is taken */
    const double deepest = -0.5;     /* m; from farther out, the slope is a poor guide */
    if (!is_set(ground->terrain.lakes)) {
        return (Clearance){.room = CLEARANCE_LIMIT};
    }
    const double here = ground_shape(ground, place.x, place.z);
    const double above = here - ground->still_level - FREEBOARD;
    if (above > high_and_dry) {
        return (Clearance){.room = CLEARANCE_LIMIT};
    }
    const Point rise = {ground_shape(ground, place.x + span, place.z) - here,
                        ground_shape(ground, place.x, place.z + span) - here};
    const double slope = MAX(point_length(rise) / span, ROUNDING);
    return (Clearance){clamp(above / slope, deepest, CLEARANCE_LIMIT), point_normalize(rise)};
}

/* To the end of her range or of the land. Even a grazing step stays inside both. */
static Clearance edge_clearance(const Obstacles *obstacles, Point place) {
    const weald_region *bounds = &obstacles->bounds;
    Clearance nearest = {place.x - bounds->x0, {1, 0}};
    nearest = tighter(nearest, (Clearance){bounds->x1 - place.x, {-1, 0}});
    nearest = tighter(nearest, (Clearance){place.z - bounds->z0, {0, 1}});
    nearest = tighter(nearest, (Clearance){bounds->z1 - place.z, {0, -1}});
    const double range = obstacles->world->def.player.range;
    if (range > 0) {
        const Point inward = point_normalize((Point){-place.x, -place.z});
        nearest = tighter(nearest, (Clearance){range - point_length(place), inward});
    }
    nearest.room -= CLEARANCE_SLACK;
    return nearest;
}

static Clearance trunk_clearance(const Obstacles *obstacles, Point place) {
    Clearance nearest = {.room = CLEARANCE_LIMIT};
    const Point offset = point_sub(place, obstacles->middle);
    int32_t index = obstacles->buckets[bucket_at(offset.z)][bucket_at(offset.x)];
    while (index >= 0) {
        const TrunkEntry *trunk = &obstacles->entries.items[index];
        const Point outward = point_sub(place, trunk->middle);
        const double room = point_length(outward) - trunk->radius;
        if (room < nearest.room) {
            nearest = (Clearance){room, point_normalize(outward)};
        }
        index = trunk->next;
    }
    return nearest;
}

Clearance obstacles_clearance(const Obstacles *obstacles, Point place) {
    const Clearance water =
        tighter(tighter(bank_clearance(obstacles, place), river_clearance(obstacles, place)),
                lake_clearance(obstacles, place));
    return tighter(trunk_clearance(obstacles, place),
                   tighter(edge_clearance(obstacles, place),
                           ford_clearance(&obstacles->world->ground, place, water)));
}

bool obstacles_allow_line(const Obstacles *obstacles, Point from, Point to, double room) {
    const double length = point_distance(from, to);
    const Point direction = point_normalize(point_sub(to, from));
    double along = 0;
    while (along < length) {
        const Point place = point_step(from, direction, along);
        const double spare = obstacles_clearance(obstacles, place).room - room;
        if (spare < -CLEARANCE_SLACK / 2) {
            return false;
        }
        along += MAX(spare, LINE_STRIDE);
    }
    return obstacles_clearance(obstacles, to).room - room >= -CLEARANCE_SLACK / 2;
}

/* ---- Cliffs ---- */

static bool is_cliff(const Obstacles *obstacles, Point place) {
    return ground_spot(&obstacles->world->ground, place.x, place.z).normal.y < CLIFF_COSINE;
}

/* Whether a cliff goes on down from a place for more than she would slip. */
static bool is_brink(const Obstacles *obstacles, Point place) {
    const Ground *ground = &obstacles->world->ground;
    const GroundSpot spot = ground_spot(ground, place.x, place.z);
    if (spot.normal.y >= CLIFF_COSINE) {
        return false;
    }
    const Point downhill = point_normalize((Point){spot.normal.x, spot.normal.z});
    const Point below = point_step(place, downhill, LONGEST_DROP);
    return spot.height - ground_height(ground, below.x, below.z) > LONGEST_DROP;
}

Point obstacles_skirt_cliff(const Obstacles *obstacles, Point from, Point to) {
    if (!is_cliff(obstacles, to)) {
        return to;
    }
    const Vec3 normal = ground_spot(&obstacles->world->ground, to.x, to.z).normal;
    const Point downhill = point_normalize((Point){normal.x, normal.z});
    const Point step = point_sub(to, from);
    const double uphill = -point_dot(step, downhill);
    if (is_brink(obstacles, from)) {
        return point_step(to, downhill, MAX(uphill, 0)); /* from there, down is the only way off */
    }
    const bool is_barred = uphill > 0 || is_brink(obstacles, to);
    const Point along = is_barred ? point_step(to, downhill, uphill) : to;
    return is_barred && is_brink(obstacles, along) ? from : along;
}

bool obstacles_bar_step(const Obstacles *obstacles, Point from, Point to) {
    return point_distance(obstacles_skirt_cliff(obstacles, from, to), to) > 0;
}

/* ---- Finding room ---- */

bool obstacles_push_out(const Obstacles *obstacles, Point *place) {
    Point moved = *place;
    for (int i = 0; i < MAX_PUSHES; i++) {
        const Clearance clearance = obstacles_clearance(obstacles, moved);
        if (clearance.room >= -ROUNDING) {
            *place = moved;
            return true;
        }
        moved = point_step(moved, clearance.away, -clearance.room);
    }
    return false;
}

/* The nearest place on one bank, for a place that is in the stream or beyond it. `side` is 1 for
 * the +X bank and -1 for the other. */
static Point keep_to_bank(const Obstacles *obstacles, Point place, double side) {
    const StreamDef *stream = &obstacles->world->ground.stream;
    const StreamOffset offset = stream_offset(stream, place.x, place.z);
    if (!ground_has_level_stream(&obstacles->world->ground) ||
        side * offset.across >= obstacles->bank - ROUNDING) {
        return place;
    }
    if (obstacles->world->ground.paths.has_fords && -side * offset.across >= obstacles->bank) {
        return place; /* she may find a way across */
    }
    return point_step(offset.nearest, left_of(offset.flow), side * obstacles->bank);
}

/* A goal in a river becomes the bank on her side. One beyond it stays, as there may be
 * a way round. */
static Point keep_out_of_river(const Obstacles *obstacles, Point from, Point goal) {
    if (river_clearance(obstacles, goal).room >= -ROUNDING) {
        return goal;
    }
    const ChannelOffset river = water_nearest_channel(&obstacles->world->ground, goal);
    const Point across = left_of(river.direction);
    const double side = point_dot(point_sub(from, river.middle.place), across);
    return point_step(river.middle.place, across,
                      copysign(river.middle.half_width + RIVER_BANK + CLEARANCE_SLACK, side));
}

Point obstacles_limit_goal(const Obstacles *obstacles, Point from, Point goal) {
    const StreamDef *stream = &obstacles->world->ground.stream;
    const double side = copysign(1.0, stream_offset(stream, from.x, from.z).across);
    /* Keeping to one limit can break another, so they take turns. */
    for (int i = 0; i < MAX_PUSHES; i++) {
        goal = keep_out_of_river(obstacles, from, keep_to_bank(obstacles, goal, side));
        const Clearance edge = edge_clearance(obstacles, goal);
        goal = point_step(goal, edge.away, MAX(-edge.room, 0));
    }
    return goal;
}

static bool find_on_circle(const Obstacles *obstacles, Point *middle, double radius) {
    const int count = 1 + (int)(TAU * radius / SEARCH_STRIDE);
    for (int i = 0; i < count; i++) {
        const Point place = point_step(*middle, heading_direction(TAU * i / count), radius);
        if (obstacles_clearance(obstacles, place).room >= -ROUNDING) {
            *middle = place;
            return true;
        }
    }
    return false;
}

static bool is_footing(const Obstacles *obstacles, Point place) {
    return lake_clearance(obstacles, place).room >= 0 &&
           river_clearance(obstacles, place).room >= -ROUNDING &&
           edge_clearance(obstacles, place).room >= -ROUNDING && !is_cliff(obstacles, place);
}

/* Tries ever wider circles, each a tenth beyond the last. With no footing, it stays. */
static Point nearest_footing(const Obstacles *obstacles, Point middle) {
    const int around = 64;
    double radius = 0;
    while (radius < FOOTING_REACH) {
        for (int i = 0; i < around; i++) {
            const Point place = point_step(middle, heading_direction(TAU * i / around), radius);
            if (is_footing(obstacles, place)) {
                return place;
            }
        }
        radius += MAX(SEARCH_STRIDE, radius * TAU / around);
    }
    return middle;
}

bool obstacles_find_free(Obstacles *obstacles, Point *place, bool *found, weald_error *error) {
    *place = nearest_footing(obstacles, obstacles_limit_goal(obstacles, *place, *place));
    if (!obstacles_cover(obstacles, *place, MAX_COVER, error)) {
        return false;
    }
    *found = obstacles_push_out(obstacles, place);
    for (int ring = 1; !*found && ring * SEARCH_STRIDE < MAX_COVER; ring++) {
        *found = find_on_circle(obstacles, place, ring * SEARCH_STRIDE);
    }
    return true;
}
