/* Land that the user brings, as a heightmap or a mesh, carried on past its edges. It never changes,
 * so the worlds before and after a change of settings may share it. */
#pragma once

#include "land/height/mesh_surface.h"
#include "land/terrain_def.h"

typedef struct UserLand UserLand;

/* `terrain` is of the kind heightmap or mesh. */
UserLand *user_land_create(const TerrainDef *terrain, weald_error *error);

/* Adds an owner, and returns `land`. */
UserLand *user_land_share(UserLand *land);

/* Accepts NULL. */
void user_land_release(UserLand *land);

weald_region user_land_bounds(const UserLand *land);

/* About how far apart its pixels or its vertices are, m. */
double user_land_grain(const UserLand *land);

/* Has an answer everywhere: in the gaps of a mesh, and beyond the bounds. */
double user_land_height(const UserLand *land, double x, double z);

/* What that keeps within, over a region. */
HeightRange user_land_range(const UserLand *land, weald_region region);

/* NULL for a heightmap. */
const MeshSurface *user_land_mesh(const UserLand *land);
