#include "life/fauna/birds/neighbours.h"

#include <assert.h>

static_assert(MAX_FLOCK_BIRDS <= UINT8_MAX, "a bird's number must fit in a byte");
static_assert(MAX_BIRDS % FLOCK_COUNT == 0, "the flocks must have room for every bird");

/* The cell that lies so many columns and rows from the one that holds a place. */
static uint32_t cell_at(DVec3 place, int columns, int rows) {
    const uint32_t column = (uint32_t)(floor_to_int(place.x * (1 / BIRD_SIGHT)) + columns);
    const uint32_t row = (uint32_t)(floor_to_int(place.z * (1 / BIRD_SIGHT)) + rows);
    return row % GRID_SIDE * GRID_SIDE + column % GRID_SIDE;
}

void neighbours_sort(NeighbourGrid *grid, const DVec3 *places, int count) {
    *grid = (NeighbourGrid){0};
    for (int i = 0; i < count; i++) {
        grid->starts[cell_at(places[i], 0, 0)]++;
    }
    for (int cell = 1; cell <= GRID_SIDE * GRID_SIDE; cell++) {
        grid->starts[cell] += grid->starts[cell - 1];
    }
    /* Each entry is now its cell's end, and filling the cell backward brings it to the start. */
    for (int i = count - 1; i >= 0; i--) {
        grid->sorted[--grid->starts[cell_at(places[i], 0, 0)]] = (uint8_t)i;
    }
}

int neighbours_near(const NeighbourGrid *grid, DVec3 place, uint8_t *found) {
    int count = 0;
    for (int rows = -1; rows <= 1; rows++) {
        for (int columns = -1; columns <= 1; columns++) {
            const uint32_t cell = cell_at(place, columns, rows);
            const int end = grid->starts[cell + 1];
            for (int i = grid->starts[cell]; i < end; i++) {
                found[count++] = grid->sorted[i];
            }
        }
    }
    return count;
}
