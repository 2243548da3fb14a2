/* A Delaunay triangulation of a rectangle in the XZ plane, which grows a point at a time by
 * Lawson's flips. Its tests of side are exact while every x and z is a multiple of DELAUNAY_STEP
 * from 0 to 128. */
#pragma once

#include "base/memory.h"
#include "base/vec.h"

#define DELAUNAY_STEP (1.0 / 65536.0)
#define NO_EDGE (-1)

/* Edge 3 t + i runs from corner i of triangle t to the next, with the triangle on the side to which
 * +X turns to reach +Z. So the corners run clockwise from above. */
typedef struct DelaunayTriangle {
    int corners[3];
    int twins[3]; /* the same edges in the neighbours, or NO_EDGE on the rectangle's sides */
    bool is_changed;
} DelaunayTriangle;

typedef struct Delaunay {
    ARRAY_OF(DVec3) points; /* y is only carried along */
    ARRAY_OF(DelaunayTriangle) triangles;
    ARRAY_OF(int) changed;   /* the triangles with `is_changed`, for the caller to read and clear */
    ARRAY_OF(int) unchecked; /* edges that may need a flip */
} Delaunay;

/* The corners are (x0, z0), (x1, z0), (x1, z1) and (x0, z1). Release it whether this succeeds or
 * not. */
bool delaunay_start(Delaunay *mesh, const DVec3 corners[4], weald_error *error);
void delaunay_release(Delaunay *mesh);

/* The triangle that holds a point of the rectangle. It is quickest from a `start` that is near. */
int delaunay_find(const Delaunay *mesh, DVec3 point, int start);

/* `triangle` holds the point. One that is there already changes nothing. */
bool delaunay_insert(Delaunay *mesh, DVec3 point, int triangle, weald_error *error);

/* Whether a point is surely within the circle through a triangle's corners. It is then no vertex,
 * and its insertion would replace that triangle. */
bool delaunay_is_in_circle(const Delaunay *mesh, int triangle, DVec3 point);

/* Twice the area of a triangle in plan; positive if it runs as those of the mesh do. */
static inline double delaunay_area(DVec3 a, DVec3 b, DVec3 c) {
    return (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);
}

static inline DVec3 delaunay_corner(const Delaunay *mesh, int triangle, int corner) {
    return mesh->points.items[mesh->triangles.items[triangle].corners[corner % 3]];
}
