/* The drawn ground over a region, held in memory: the heights at its lattice points, and the flat
 * triangles between them. An answer depends on the place alone, and not on the region. */
#pragma once

#include "world/world.h"

typedef struct Lattice {
    double cell; /* m */
    int32_t first_column, first_row;
    int columns, rows;
    float *heights; /* m, row by row */
} Lattice;

/* Release it whether this succeeds or not. */
bool lattice_create(Lattice *lattice, const World *world, weald_region region, weald_error *error);
void lattice_release(Lattice *lattice);

/* Columns and rows are counted from the world's origin. The rest of the row follows the point. */
static inline const float *lattice_point(const Lattice *lattice, int32_t column, int32_t row) {
    return lattice->heights + (size_t)(row - lattice->first_row) * (size_t)lattice->columns +
           (column - lattice->first_column);
}

/* The place is in cells. Each is split from its (0, 0) corner to its (1, 1) corner. */
static inline double lattice_height(const Lattice *lattice, double across, double down) {
    const int32_t column = floor_to_int(across);
    const int32_t row = floor_to_int(down);
    const double u = across - column;
    const double v = down - row;
    const float *first = lattice_point(lattice, column, row);
    const double middle = u >= v ? first[1] : first[lattice->columns];
    const double last = first[lattice->columns + 1];
    return *first + (middle - *first) * MAX(u, v) + (last - middle) * MIN(u, v);
}

/* The place is in metres. The normal is smoothed over the triangles around it. */
GroundSpot lattice_spot(const Lattice *lattice, Point place);
