/* Heights at the points of a grid, and the smooth surface through them. */
#pragma once

#include "base/region.h"
#include "formats/image/bitmap.h"

typedef struct HeightRange {
    double low, high;
} HeightRange;

#define NO_HEIGHTS ((HeightRange){INFINITY, -INFINITY})

static inline HeightRange heights_union(HeightRange a, HeightRange b) {
    return (HeightRange){MIN(a.low, b.low), MAX(a.high, b.high)};
}

typedef struct HeightGrid {
    int columns, rows;
    float *levels;          /* row by row, from -Z; release with free() */
    weald_region bounds;    /* the corner points stand on its corners */
    HeightRange level_span; /* two levels */
    HeightRange span;       /* their heights, m */
} HeightGrid;

/* For levels from 0 to 65535 that had only 8 bits. No point moves by more than half of one step. */
bool height_grid_remove_terraces(HeightGrid *grid, weald_error *error);

/* Passes through every point, and between four it stays within their range. Past the bounds it
 * keeps the height of the edge. */
double height_grid_at(const HeightGrid *grid, double x, double z);

/* What the surface keeps within, over a region. It reads every point there. */
HeightRange height_grid_range(const HeightGrid *grid, weald_region region);
