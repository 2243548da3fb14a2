/* Sinks generated hills into the sea toward the ground's edge, with beaches, and cliffs on one
 * side. */
#pragma once

#include "base/region.h"
#include "land/height/height_grid.h"
#include "land/terrain_def.h"

typedef struct Island {
    uint32_t seed;
    Point cliff_side; /* unit vector from the origin */
    double steepest;  /* rise over run that it never adds to that of the hills */
} Island;

/* Fails if the terrain has no edge or no sea. It is all zeros if the terrain is no island. */
bool island_make(Island *island, const TerrainDef *terrain, uint32_t seed, weald_error *error);

static inline bool terrain_is_island(const TerrainDef *terrain) {
    return terrain->island.enabled && terrain->kind == TERRAIN_HILLS;
}

/* The height where that of the hills alone is `hills`, m. */
double island_height(const Island *island, const TerrainDef *terrain, Point place, double hills);

/* What that keeps within. */
HeightRange island_limits(const TerrainDef *terrain, weald_region region);
