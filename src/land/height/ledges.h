/* Steps steep land into ledges, along beds of rock that lie nearly level, and breaks its face into
 * buttresses. Gentle land keeps its height exactly. */
#pragma once

#include "land/terrain_def.h"

/* The height of the land without ledges, m. */
typedef double (*LandHeight)(const void *land, double x, double z);

typedef struct Ledges {
    uint32_t seed;
    double share;      /* of steep land that has them */
    double step;       /* mean height from one to the next, m */
    double reach;      /* the most that they raise or lower the land, m; 0 without them */
    double kept_level; /* the height that no land is moved across, so that shores stay put */
} Ledges;

/* If `terrain` has ledges, it must have a `ledge_height`. */
Ledges ledges_make(const TerrainDef *terrain, uint32_t seed, double kept_level);

/* The `ledge_height` that leaves ledges wide enough to show on a region's steep land, m. */
double ledges_fitting_height(LandHeight height_of, const void *land, weald_region region);

/* The height with them, m. */
double ledges_height(const Ledges *ledges, LandHeight height_of, const void *land, Point place);
