/* Rectangles on the ground's plane. */
#pragma once

#include <weald/weald.h>

#include "base/vec.h"

/* Empty, however it is widened, and a union with it changes nothing. */
#define NO_REGION ((weald_region){INFINITY, INFINITY, -INFINITY, -INFINITY})
#define WHOLE_REGION ((weald_region){-INFINITY, -INFINITY, INFINITY, INFINITY})

static inline weald_region region_square(double x, double z, double side) {
    return (weald_region){x, z, x + side, z + side};
}

static inline weald_region region_widen(weald_region region, double margin) {
    return (weald_region){region.x0 - margin, region.z0 - margin, region.x1 + margin,
                          region.z1 + margin};
}

/* What they have in common, which may be empty. */
static inline weald_region region_overlap(weald_region a, weald_region b) {
    return (weald_region){MAX(a.x0, b.x0), MAX(a.z0, b.z0), MIN(a.x1, b.x1), MIN(a.z1, b.z1)};
}

/* The smallest that holds both. */
static inline weald_region region_union(weald_region a, weald_region b) {
    return (weald_region){MIN(a.x0, b.x0), MIN(a.z0, b.z0), MAX(a.x1, b.x1), MAX(a.z1, b.z1)};
}

static inline Point region_middle(weald_region region) {
    return (Point){0.5 * (region.x0 + region.x1), 0.5 * (region.z0 + region.z1)};
}

/* The place within it, or on its edge, that is nearest to (x, z). */
static inline Point region_nearest(weald_region region, double x, double z) {
    return (Point){clamp(x, region.x0, region.x1), clamp(z, region.z0, region.z1)};
}

static inline bool region_is_empty(weald_region region) {
    return region.x0 >= region.x1 || region.z0 >= region.z1;
}

/* Edges count, and so does a region that is only a point. */
static inline bool regions_touch(weald_region a, weald_region b) {
    return a.x0 <= b.x1 && b.x0 <= a.x1 && a.z0 <= b.z1 && b.z0 <= a.z1;
}

static inline bool region_contains(weald_region outer, weald_region inner) {
    return outer.x0 <= inner.x0 && outer.z0 <= inner.z0 && inner.x1 <= outer.x1 &&
           inner.z1 <= outer.z1;
}

static inline double region_area(weald_region region) {
    return region_is_empty(region) ? 0.0 : (region.x1 - region.x0) * (region.z1 - region.z0);
}

static inline bool region_holds(weald_region region, double x, double z) {
    return x >= region.x0 && x < region.x1 && z >= region.z0 && z < region.z1;
}

/* Goes through the squares of a grid in rings about (0, 0), where it starts as all zeros. */
typedef struct Spiral {
    int ring, across, down;
} Spiral;

static inline void spiral_advance(Spiral *spiral) {
    const int ring = spiral->ring;
    const bool on_whole_row = spiral->down == ring || spiral->down == -ring;
    if (spiral->across < ring) {
        spiral->across += on_whole_row ? 1 : 2 * ring;
    } else if (spiral->down < ring) {
        *spiral = (Spiral){ring, -ring, spiral->down + 1};
    } else {
        *spiral = (Spiral){ring + 1, -ring - 1, -ring - 1};
    }
}
