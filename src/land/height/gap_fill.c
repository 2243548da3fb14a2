#include "land/height/gap_fill.h"

#include "base/scalar.h"

#define PASSES 12 /* at each level */

typedef struct Level {
    float *cells;
    int columns, rows;
} Level;

static float cell_near(Level level, int column, int row) {
    const size_t held_row = (size_t)MIN(MAX(row, 0), level.rows - 1);
    return level
        .cells[held_row * (size_t)level.columns + (size_t)MIN(MAX(column, 0), level.columns - 1)];
}

static float mean_of_four(Level fine, int column, int row) {
    double sum = 0;
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const float cell = cell_near(fine, 2 * column + i % 2, 2 * row + i / 2);
        sum += isnan(cell) ? 0 : cell;
        count += !isnan(cell);
    }
    return count > 0 ? (float)(sum / count) : NAN;
}

static bool fill_from(Level fine, Level coarse, weald_error *error) {
    ARRAY_OF(int) gaps = {0};
    bool ok = true;
    for (int i = 0; ok && i < fine.columns * fine.rows; i++) {
        if (isnan(fine.cells[i])) {
            fine.cells[i] = cell_near(coarse, i % fine.columns / 2, i / fine.columns / 2);
            ok = ARRAY_PUSH(&gaps, i, error);
        }
    }
    for (int pass = 0; ok && pass < PASSES; pass++) {
        for (size_t i = 0; i < gaps.count; i++) {
            const int x = gaps.items[i] % fine.columns;
            const int y = gaps.items[i] / fine.columns;
            fine.cells[gaps.items[i]] =
                0.25f * ((cell_near(fine, x - 1, y) + cell_near(fine, x + 1, y)) +
                         (cell_near(fine, x, y - 1) + cell_near(fine, x, y + 1)));
        }
    }
    free(gaps.items);
    return ok;
}

bool gap_fill(float *cells, int columns, int rows, weald_error *error) {
    bool has_gap = false;
    for (int i = 0; !has_gap && i < columns * rows; i++) {
        has_gap = isnan(cells[i]);
    }
    if (!has_gap || columns * rows == 1) {
        cells[0] = has_gap ? 0.0f : cells[0];
        return true;
    }
    const Level fine = {cells, columns, rows};
    Level coarse = {.columns = (columns + 1) / 2, .rows = (rows + 1) / 2};
    coarse.cells = allocate((size_t)coarse.columns * (size_t)coarse.rows, sizeof(float), error);
    if (!coarse.cells) {
        return false;
    }
    for (int i = 0; i < coarse.columns * coarse.rows; i++) {
        coarse.cells[i] = mean_of_four(fine, i % coarse.columns, i / coarse.columns);
    }
    const bool ok = gap_fill(coarse.cells, coarse.columns, coarse.rows, error) &&
                    fill_from(fine, coarse, error);
    free(coarse.cells);
    return ok;
}
