/* Heights that are added to the land, from an image that covers a part of it. */
#pragma once

#include "land/height/height_grid.h"
#include "land/terrain_def.h"

#define SCULPT_ZERO 32768    /* the level that adds nothing */
#define SCULPT_MAX_SIDE 4097 /* pixels */

typedef struct LevelRange {
    uint16_t low, high;
} LevelRange;

/* All zeros adds nothing anywhere. */
typedef struct Sculpt {
    const uint16_t *levels; /* the image's */
    int columns, rows;
    Point first, pixel;  /* the place of the first pixel, and the step to the next, m */
    weald_region bounds; /* outside which it adds nothing: a pixel past the outermost */
    double step;         /* from one level to the next, m */
    LevelRange *blocks;  /* of square blocks of pixels, row by row */
    LevelRange all;
} Sculpt;

/* The def's image must outlive it. Release it even after a failure. */
bool sculpt_create(Sculpt *sculpt, const SculptDef *def, weald_error *error);
void sculpt_release(Sculpt *sculpt);

static inline bool sculpt_touches(const Sculpt *sculpt, weald_region region) {
    return sculpt->levels && regions_touch(sculpt->bounds, region);
}

/* What it adds at a place, m. */
double sculpt_height(const Sculpt *sculpt, double x, double z);

/* Widens the heights of the land in a region to hold what it adds. */
HeightRange sculpt_widen(const Sculpt *sculpt, weald_region region, HeightRange land);
