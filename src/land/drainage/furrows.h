/* A pattern of V-shaped furrows that run down a slope. */
#pragma once

#include "land/drainage/drainage_plan.h"

typedef struct Furrows {
    float height; /* -1 to 1 */
    float slope;  /* -1 to 1: to the left of the way uphill */
} Furrows;

/* Furrows one unit apart that run along `uphill`, a unit vector. Each corner of a lattice has its
 * own set, and they are blended, so that they fork and join where the slope turns (after Johansen,
 * "Fast and Gorgeous Erosion Filter"). */
static inline Furrows furrows_at(uint32_t seed, Point place, Point uphill) {
    const float per_side = 1.6f;    /* furrows across a square of that lattice */
    const float whole_turns = 8.0f; /* keep the phase above 0 */
    const float rounding = 0.02f;
    const Corners corners = corners_about(seed, (Point){place.x / per_side, place.z / per_side});
    const Float4 across = corners.z * (float)uphill.x - corners.x * (float)uphill.z;
    const Float4 phase = per_side * across + corners.chance_x + whole_turns;
    const Float4 side = 2.0f * (phase - lanes_trunc(phase)) - 1.0f;
    const Float4 bell = 1.0f - side * side;
    const Float4 wave = lanes_abs(side) + rounding * bell;
    return (Furrows){
        .height = lanes_sum(corners.weight * (2.0f * wave - 1.0f)),
        .slope = lanes_sum(corners.weight * side * bell),
    };
}
