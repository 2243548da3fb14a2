/* The meshes that patches of grass are drawn with: a plain strip for each blade, which grass.vert
 * puts in its place. */
#pragma once

#include "gpu/gl.h"

#define GRASS_MESH_COUNT 3 /* the finest first */

bool grass_mesh_create(Geometry *geometry, int mesh, weald_error *error);

/* How many of a mesh's indices draw its first blades, a multiple of TRIANGLE_GROUP of them. */
size_t grass_mesh_index_count(int mesh, size_t blades);
