/* A mesh of land or of water. */
#pragma once

#include "land/height/ground.h"

#define WATER_DEPTH_SCALE 8.0 /* m of water at which the first coordinate of its UVs is 1 */

typedef struct SurfaceVertex {
    Vec3 position, normal;
    float uv[2];
    float second_uv[2];
} SurfaceVertex;

/* Starts as all zeros. Triangles run counter-clockwise from above. */
typedef struct SurfaceMesh {
    ARRAY_OF(SurfaceVertex) vertices;
    ARRAY_OF(uint32_t) indices;
} SurfaceMesh;

/* Gives each vertex the mean normal of the triangles around it, by their areas. */
void surface_mesh_smooth(SurfaceMesh *mesh);

/* Puts the vertices in the order in which they are first used, and drops those that never are. */
bool surface_mesh_compact(SurfaceMesh *mesh, weald_error *error);

typedef struct Flood {
    Point origin;     /* that positions are from */
    bool with_rivers; /* land that is too coarse to hold them has only still water */
} Flood;

/* The water over each triangle of `land` that reaches under it, with the depth and the flow in its
 * UVs. */
bool surface_mesh_flood(SurfaceMesh *water, const SurfaceMesh *land, const Ground *ground,
                        Flood flood, weald_error *error);

void surface_mesh_release(SurfaceMesh *mesh);
