/* Small convex colliders. */
#pragma once

#include "world/layer.h"

#define MAX_HULL_POINTS 26
#define MAX_HULL_TRIANGLES (2 * MAX_HULL_POINTS - 4)

typedef struct ConvexHull {
    Vec3 points[MAX_HULL_POINTS];
    size_t point_count;                        /* 0 for what is not solid */
    uint32_t triangles[MAX_HULL_TRIANGLES][3]; /* counter-clockwise from outside */
    size_t triangle_count;
} ConvexHull;

/* Around the body of a stone or a log, leaving out small parts such as the stubs of limbs. */
bool convex_hull_of_shape(ConvexHull *hull, const Shape *shape, weald_error *error);

/* An upright prism on the ground that the walker goes round. */
ConvexHull convex_hull_of_footprint(Extent extent);
