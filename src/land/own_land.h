/* Land that the user brings, as a heightmap or a mesh, carried on past its edges. It never changes,
 * so the worlds before and after a change of settings may share it. */
#pragma once

#include "land/mesh_surface.h"
#include "land/terrain_def.h"

typedef struct OwnLand OwnLand;

/* `terrain` is of the kind heightmap or mesh. */
OwnLand *own_land_create(const TerrainDef *terrain, weald_error *error);

/* Adds an owner, and returns `land`. */
OwnLand *own_land_share(OwnLand *land);

/* Accepts NULL. */
void own_land_release(OwnLand *land);

weald_region own_land_bounds(const OwnLand *land);

/* About how far apart its pixels or its vertices are, m. */
double own_land_grain(const OwnLand *land);

/* Has an answer everywhere: in the gaps of a mesh, and beyond the bounds. */
double own_land_height(const OwnLand *land, double x, double z);

/* What that keeps within, over a region. */
HeightRange own_land_range(const OwnLand *land, weald_region region);

/* NULL for a heightmap. */
const MeshSurface *own_land_mesh(const OwnLand *land);
