#include "land/drainage/gullies.h"

#include "land/height/ground.h"

#define GULLY_REACH 0.9f  /* from a channel to the top of its side */
#define ROUNDING 0.035f   /* of a gully's bottom */
#define FLOOR_BLEND 0.45f /* from the edge of a floor to where it no longer shows */
#define NARROWEST_FLOOR 0.07f
#define WIDEST_FLOOR (GULLY_REACH - FLOOR_BLEND)
#define MEMO_SIDE 8

/* ---- Gathering a cell's channels ---- */

static bool reaches_cell(Point from, Point to) {
    const double x = MAX(MAX(MIN(from.x, to.x) - 1.0, -MAX(from.x, to.x)), 0.0);
    const double z = MAX(MAX(MIN(from.z, to.z) - 1.0, -MAX(from.z, to.z)), 0.0);
    return square(x) + square(z) < square(GULLY_REACH);
}

/* A floor is wide where much water runs slowly, and drops its silt. */
static float floor_width(const DrainageNode *node, float fall, float erosion) {
    const float gentle = 0.04f; /* rise over run */
    const float steep = 0.3f;
    const float size = sqrtf((float)node->flow / MOST_FLOW);
    return lerpf(NARROWEST_FLOOR, WIDEST_FLOOR, erosion * size * smoothstepf(steep, gentle, fall));
}

static void add_channel(GullyCell *cell, const DrainagePatch *patch, Step at, float erosion) {
    const float floor_starts = 4.0f; /* flow */
    const float floor_is_full = 9.0f;
    const float full_erosion = 0.25f; /* from which floors are quite flat */
    const float soaking_flow = 120.0f;
    const Step next = patch_next(patch, at);
    const DrainageNode *node = patch_node(patch, at);
    const DrainageNode *below = patch_node(patch, next);
    const Point from = patch_place(patch, at);
    const Point to = patch_place(patch, next);
    if (node->is_under_water || !reaches_cell(from, to)) {
        return;
    }
    const float run = MAX((float)point_distance(from, to), ROUNDING);
    const float flow = (float)node->flow;
    Channels *four = &cell->channels[cell->count / LANES];
    const int lane = cell->count++ % LANES;
    if (lane == 0) {
        *four = (Channels){0};
    }
    four->x[lane] = (float)from.x;
    four->z[lane] = (float)from.z;
    four->run_x[lane] = (float)(to.x - from.x);
    four->run_z[lane] = (float)(to.z - from.z);
    four->per_run_squared[lane] = 1.0f / (run * run);
    four->depth[lane] = (float)node->gully / DEPTH_STEPS;
    four->depth_gain[lane] = (float)(below->gully - node->gully) / DEPTH_STEPS;
    four->bed[lane] = node->bed;
    four->bed_gain[lane] = below->bed - node->bed;
    four->floor[lane] =
        smoothstepf(floor_starts, floor_is_full, flow) * MIN(erosion / full_erosion, 1.0f);
    four->floor_width[lane] = floor_width(node, (node->bed - below->bed) / run, erosion);
    four->wetness[lane] = sqrtf(sqrtf(MIN((flow - 1.0f) / soaking_flow, 1.0f)));
}

static void fill_cell(GullyCell *cell, const Ground *ground, Step which) {
    DrainagePatch patch;
    drainage_read(ground, which, &patch);
    cell->serial = ground->drainage.serial;
    cell->cell = which;
    cell->count = 0;
    for (int i = 0; i < WORN_SIDE * WORN_SIDE; i++) {
        const DrainageNode *node = patch_node(&patch, (Step){i % WORN_SIDE - 1, i / WORN_SIDE - 1});
        cell->valley[i] = (float)node->valley / DEPTH_STEPS;
        cell->gully[i] = (float)node->gully / DEPTH_STEPS;
    }
    for (int i = 0; i < LANES; i++) {
        const DrainageNode *node = patch_node(&patch, (Step){i % 2, i / 2});
        cell->slope_x[i] = (float)node->slope_x / SLOPE_STEPS;
        cell->slope_z[i] = (float)node->slope_z / SLOPE_STEPS;
    }
    for (int down = 1 - PATCH_HOME; down <= PATCH_HOME; down++) {
        for (int across = 1 - PATCH_HOME; across <= PATCH_HOME; across++) {
            add_channel(cell, &patch, (Step){across, down}, (float)ground->drainage.plan.erosion);
        }
    }
}

GullyPlace gully_place(const Ground *ground, Point place) {
    /* Most questions are about places near the last, and so take no lock. */
    static _Thread_local GullyCell memo[MEMO_SIDE][MEMO_SIDE];
    const double limit = 4.0 * WORLD_REACH; /* keeps the cells' numbers within 32 bits */
    place = (Point){clamp(place.x, -limit, limit), clamp(place.z, -limit, limit)};
    const Point at = drainage_plan_to_lattice(&ground->drainage.plan, place);
    const Step which = {floor_to_int(at.x), floor_to_int(at.z)};
    GullyCell *cell = &memo[(uint32_t)which.down % MEMO_SIDE][(uint32_t)which.across % MEMO_SIDE];
    if (cell->serial != ground->drainage.serial || cell->cell.across != which.across ||
        cell->cell.down != which.down) {
        fill_cell(cell, ground, which);
    }
    return (GullyPlace){cell, (float)(at.x - which.across), (float)(at.z - which.down), at};
}

/* ---- Asking about a place ---- */

Point gully_land_slope(const GullyPlace *place) {
    const Float4 across = {1.0f - place->u, place->u, 1.0f - place->u, place->u};
    const Float4 down = {1.0f - place->v, 1.0f - place->v, place->v, place->v};
    return (Point){lanes_sum(across * down * place->cell->slope_x),
                   lanes_sum(across * down * place->cell->slope_z)};
}

static inline Float4 lanes_saturate(Float4 x) {
    return lanes_min(lanes_max(x, lanes_of(0.0f)), lanes_of(1.0f));
}

static inline float lanes_most(Float4 x) {
    return MAX(MAX(x[0], x[1]), MAX(x[2], x[3]));
}

/* From the nearest point of each channel to a place. */
typedef struct Offsets {
    Float4 along; /* 0 to 1 */
    Float4 x, z, distance;
    Float4 within; /* 1 in the channel, to 0 at its reach */
} Offsets;

static inline Offsets offsets_from(const Channels *four, const GullyPlace *place) {
    const Float4 from_x = place->u - four->x;
    const Float4 from_z = place->v - four->z;
    const Float4 along =
        lanes_saturate((from_x * four->run_x + from_z * four->run_z) * four->per_run_squared);
    const Float4 x = from_x - along * four->run_x;
    const Float4 z = from_z - along * four->run_z;
    const Float4 distance = lanes_sqrt(x * x + z * z + ROUNDING * ROUNDING);
    const Float4 within = (GULLY_REACH - distance) * (1.0f / (GULLY_REACH - ROUNDING));
    return (Offsets){along, x, z, distance, lanes_max(within, lanes_of(0.0f))};
}

/* The deepest cut wins, so the sides of two gullies meet in a sharp ridge. */
GullyShape gully_shape(const GullyPlace *place) {
    const float shoulder = 4.0f; /* a side eases off over the last part in so many of its width */
    const float least_weight = 1e-20f;
    Float4 depth = {0}, floor = {0}, weight = {0}, level = {0}, slope_x = {0}, slope_z = {0};
    for (int i = 0; i * LANES < place->cell->count; i++) {
        const Channels *four = &place->cell->channels[i];
        const Offsets offset = offsets_from(four, place);
        const Float4 cut = (four->depth + four->depth_gain * offset.along) * offset.within *
                           lanes_min(shoulder * offset.within, lanes_of(1.0f));
        const Float4 per_distance = 1.0f / offset.distance;
        depth = lanes_max(depth, cut);
        slope_x += cut * offset.x * per_distance;
        slope_z += cut * offset.z * per_distance;

        const Float4 in =
            lanes_saturate(1.0f - (offset.distance - four->floor_width) * (1.0f / FLOOR_BLEND));
        const Float4 on_floor = four->floor * in * in * (3.0f - 2.0f * in);
        const Float4 nearness = on_floor * per_distance * per_distance * per_distance;
        floor = lanes_max(floor, on_floor);
        weight += nearness;
        level += nearness * (four->bed + four->bed_gain * offset.along);
    }
    return (GullyShape){
        .depth = lanes_most(depth),
        .floor = lanes_most(floor),
        .floor_level = lanes_sum(level) / MAX(lanes_sum(weight), least_weight),
        .slope = {lanes_sum(slope_x), lanes_sum(slope_z)},
    };
}

float gully_wetness(const GullyPlace *place) {
    Float4 wetness = {0};
    for (int i = 0; i * LANES < place->cell->count; i++) {
        const Channels *four = &place->cell->channels[i];
        wetness = lanes_max(wetness, four->wetness * offsets_from(four, place).within);
    }
    return lanes_most(wetness);
}
