/* The hills, ridges and valleys that are made of noise. */
#pragma once

#include "land/terrain_def.h"

typedef struct Relief {
    uint32_t seed;
    int octaves;
    double steepest;      /* rise over run that it never passes */
    double steepest_lift; /* what lifting the origin out of a lake may add to that */
    double lift_reach;    /* m from the origin; 0 if nothing is lifted */
} Relief;

Relief relief_make(const TerrainDef *terrain, uint32_t seed);

/* 0 in the hollows, to `terrain->height` on the tops. */
double relief_height(const Relief *relief, const TerrainDef *terrain, double x, double z);

/* Plain rolling noise, 0 to 1, with hills `scale` m apart. */
double relief_rolling(uint32_t seed, double x, double z, double scale, int octaves);

/* `steepest_lift`, or 0 for a region that is not lifted. */
double relief_steepest_lift(const Relief *relief, weald_region region);

/* What the sides of a valley add to its hills, `distance` m from its middle. */
double relief_valley_side(const TerrainDef *terrain, double distance);
