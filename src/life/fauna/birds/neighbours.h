/* Finds which birds of a flock are near a place. They are counting-sorted into a grid of cells as
 * wide as a bird can see, which repeats across the ground's plane and so needs no bounds. */
#pragma once

#include "base/vec.h"
#include "world/defs/life_def.h"

#define FLOCK_COUNT 6
#define MAX_FLOCK_BIRDS (MAX_BIRDS / FLOCK_COUNT)
#define BIRD_SIGHT 5.0 /* m */
#define GRID_SIDE 16   /* cells */

typedef struct NeighbourGrid {
    uint8_t starts[GRID_SIDE * GRID_SIDE + 1]; /* where each cell's run of `sorted` begins */
    uint8_t sorted[MAX_FLOCK_BIRDS];
} NeighbourGrid;

void neighbours_sort(NeighbourGrid *grid, const DVec3 *places, int count);

/* Lists all that are within sight of a place, and some that are not, and returns how many.
 * `found` needs room for all that were sorted. */
int neighbours_near(const NeighbourGrid *grid, DVec3 place, uint8_t *found);
