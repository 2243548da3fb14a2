/* What a user's heightmap means: its heights, its size and its place on a map. */
#pragma once

#include "land/height/height_grid.h"
#include "land/terrain_def.h"

/* Settles `raw` and `encoding` where they are unset. `host`, which may be NULL, hears of doubts. */
bool heightmap_resolve(TerrainDef *terrain, const weald_host *host, weald_error *error);

/* Fills all of the grid, which is released whether or not this succeeds. */
bool heightmap_read(HeightGrid *grid, const TerrainDef *terrain, weald_error *error);

/* Along Z, m. This and the next need settings that have been resolved. */
double heightmap_depth(const TerrainDef *terrain);

/* The true `size` and `height`, each NaN unless the file gives metres. */
bool heightmap_measure(const TerrainDef *terrain, double *size, double *height, weald_error *error);

/* Of a heightmap or a mesh that says where it lies. */
weald_map_frame terrain_map_frame(const TerrainDef *terrain);

/* Refuses a grid whose numbers cannot be metres, as when they are centimetres or 16-bit levels. */
bool heightmap_check_unit(const TerrainDef *terrain, weald_error *error);
