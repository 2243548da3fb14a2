/* The lattice on which a ground's drainage is found, and what all who read it must agree on. */
#pragma once

#include "base/hash.h"
#include "base/region.h"
#include "land/terrain_def.h"

/* Heights by which erosion moves the ground at full strength, in cells. */
#define DEEPEST_VALLEY 2.0f
#define DEEPEST_GULLY 0.5f
#define DEEPEST_BREACH 0.3f
#define HIGHEST_SCREE 0.15f

/* Share of the land's height over the base level that is never worn away. */
#define LEAST_LEFT 0.2f
#define MOST_FLOW 400 /* nodes */

typedef struct DrainagePlan {
    uint32_t seed;
    double cell;        /* m from one node to the next */
    double erosion;     /* 0 to 1 */
    double water_level; /* m, of the lakes */
    double base_level;  /* m: that, or the lowest land if it is higher */
} DrainagePlan;

/* The size of cell that suits a ground, m. */
double drainage_plan_cell(const TerrainDef *terrain, weald_region bounds);

/* Where a place on the ground lies on the lattice, in cells. The lattice is bent a little, so that
 * its straight lines wind over the ground. */
Point drainage_plan_to_lattice(const DrainagePlan *plan, Point place);
Point drainage_plan_to_ground(const DrainagePlan *plan, Point on_lattice);

/* The weights of four nodes in a row, `t` of the way from the second to the third: a cubic
 * B-spline, whose slope and curvature are continuous. */
static inline Float4 spline_weights(float t) {
    const Float4 cubic = {-1.0f, 3.0f, -3.0f, 1.0f};
    const Float4 quadratic = {3.0f, -6.0f, 3.0f, 0.0f};
    const Float4 linear = {-3.0f, 0.0f, 3.0f, 0.0f};
    const Float4 constant = {1.0f, 4.0f, 1.0f, 0.0f};
    return (((cubic * t + quadratic) * t + linear) * t + constant) * (1.0f / 6.0f);
}

static inline float lanes_sum(Float4 x) {
    return (x[0] + x[1]) + (x[2] + x[3]);
}

/* The spline through four rows of four values, `stride` apart, within their middle cell. */
static inline float spline_at(const float *first, int stride, float u, float v) {
    const Float4 down = spline_weights(v);
    Float4 row = {0};
    for (int i = 0; i < LANES; i++) {
        row += *(const Float4 *)&first[i * stride] * down[i];
    }
    return lanes_sum(row * spline_weights(u));
}

/* A square of a lattice, with its corners in the order top left, top right, bottom left, bottom
 * right. */
typedef struct Corners {
    Float4 x, z;               /* from each to a place within, in sides */
    Float4 weight;             /* they ease from corner to corner, and add up to 1 */
    Float4 chance_x, chance_z; /* -1 to 1 */
} Corners;

static inline Corners corners_about(uint32_t seed, Point place) {
    const int32_t column = floor_to_int(place.x);
    const int32_t row = floor_to_int(place.z);
    /* Large odd multipliers part the axes, so that one round of hashing is enough. */
    const Uint4 hashes = hash_lanes(seed + ((uint32_t)column + (Uint4){0, 1, 0, 1}) * 0x9e3779b1u +
                                    ((uint32_t)row + (Uint4){0, 0, 1, 1}) * 0x85ebca77u);
    const Float4 x = (float)(place.x - column) - (Float4){0.0f, 1.0f, 0.0f, 1.0f};
    const Float4 z = (float)(place.z - row) - (Float4){0.0f, 0.0f, 1.0f, 1.0f};
    return (Corners){
        .x = x,
        .z = z,
        .weight = (1.0f - x * x * (3.0f - 2.0f * lanes_abs(x))) *
                  (1.0f - z * z * (3.0f - 2.0f * lanes_abs(z))),
        .chance_x = lanes_from_int((Int4)(hashes & 0xffffu)) * (2.0f / 65536.0f) - 1.0f,
        .chance_z = lanes_from_int((Int4)(hashes >> 16)) * (2.0f / 65536.0f) - 1.0f,
    };
}
