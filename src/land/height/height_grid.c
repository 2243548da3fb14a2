#include "land/height/height_grid.h"

#include <string.h>

#include "base/lanes.h"

#define HALF_STEP 129     /* of an 8-bit image, in levels */
#define WIDEST_TERRACE 16 /* points; wider ones only have their edges rounded */

/* ---- Terraces ---- */

/* A point's mean with a neighbour on each side, if the image could have been rounded from that.
 * So real features stay, and only what rounding made is lost. */
static float eased(const float *point, ptrdiff_t stride, float stored) {
    const int mean = (int)(point[-stride] + 2 * point[0] + point[stride] + 2) / 4;
    return abs(mean - (int)stored) <= HALF_STEP ? (float)mean : point[0];
}

/* One pass along each axis. Near an edge the reach shrinks, which keeps the slope there. */
static void ease_terraces(HeightGrid *grid, const float *stored, float *spare, int reach) {
    size_t i = 0;
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++, i++) {
            const int room = MIN(column, grid->columns - 1 - column);
            spare[i] = eased(&grid->levels[i], MIN(reach, room), stored[i]);
        }
    }
    i = 0;
    for (int row = 0; row < grid->rows; row++) {
        const ptrdiff_t room = MIN(row, grid->rows - 1 - row);
        for (int column = 0; column < grid->columns; column++, i++) {
            grid->levels[i] = eased(&spare[i], MIN(reach, room) * grid->columns, stored[i]);
        }
    }
}

bool height_grid_remove_terraces(HeightGrid *grid, weald_error *error) {
    const size_t count = (size_t)grid->columns * (size_t)grid->rows;
    float *stored = allocate(2 * count, sizeof *stored, error);
    if (!stored) {
        return false;
    }
    memcpy(stored, grid->levels, count * sizeof *stored);
    for (int reach = WIDEST_TERRACE; reach > 0; reach /= 2) {
        ease_terraces(grid, stored, stored + count, reach);
    }
    free(stored);
    return true;
}

/* ---- The surface ---- */

/* A place as a column and a row, with fractions, held within the grid. */
static Point grid_place(const HeightGrid *grid, double x, double z) {
    const weald_region *bounds = &grid->bounds;
    return (Point){saturate((x - bounds->x0) / (bounds->x1 - bounds->x0)) * (grid->columns - 1),
                   saturate((z - bounds->z0) / (bounds->z1 - bounds->z0)) * (grid->rows - 1)};
}

static double height_of_level(const HeightGrid *grid, double level) {
    const HeightRange levels = grid->level_span;
    return lerp(grid->span.low, grid->span.high, (level - levels.low) / (levels.high - levels.low));
}

/* The slope at a point between two rises, limited so that the curve cannot overshoot (Steffen,
 * "A simple method for monotonic interpolation in one dimension", 1990). */
static Double2 limited_slope(Double2 before, Double2 after) {
    const Double2 none = {0};
    const Double2 most_up = 2.0 * pair_max(pair_min(before, after), none);
    const Double2 most_down = 2.0 * pair_min(pair_max(before, after), none);
    return pair_min(pair_max(0.5 * (before + after), most_down), most_up);
}

/* The same for four rows at once. */
static Float4 limited_slopes(Float4 before, Float4 after) {
    const Float4 none = {0};
    const Float4 most_up = 2.0f * lanes_max(lanes_min(before, after), none);
    const Float4 most_down = 2.0f * lanes_min(lanes_max(before, after), none);
    return lanes_min(lanes_max(0.5f * (before + after), most_down), most_up);
}

/* The cubic that starts at `start`, gains `rise`, and has these slopes at its ends. */
static double cubic_at(double start, double rise, double first, double last, double t) {
    const double bend = first + last - 2.0 * rise;
    return start + t * (first + t * (rise - first - bend + t * bend));
}

/* The levels at `across` in the four rows about `row`. */
static void curve_rows(const HeightGrid *grid, int row, double across, double values[4]) {
    const int column = (int)across;
    const float *rows[4];
    for (int i = 0; i < 4; i++) {
        rows[i] =
            grid->levels + (size_t)MIN(MAX(row + i - 1, 0), grid->rows - 1) * (size_t)grid->columns;
    }
    Float4 levels[4];
    if (column > 0 && column + 2 < grid->columns) {
        for (int i = 0; i < 4; i++) {
            levels[i] = *(const Float4 *)&rows[i][column - 1];
        }
        lanes_transpose(levels);
    } else {
        for (int i = 0; i < 4; i++) {
            const int at = MIN(MAX(column + i - 1, 0), grid->columns - 1);
            levels[i] = (Float4){rows[0][at], rows[1][at], rows[2][at], rows[3][at]};
        }
    }
    const Float4 rise = levels[2] - levels[1];
    const Float4 first = column > 0 ? limited_slopes(levels[1] - levels[0], rise) : rise;
    const Float4 last =
        column + 2 < grid->columns ? limited_slopes(rise, levels[3] - levels[2]) : rise;
    for (int i = 0; i < 4; i++) {
        values[i] = cubic_at(levels[1][i], rise[i], first[i], last[i], across - column);
    }
}

WIDE_LANES double height_grid_at(const HeightGrid *grid, double x, double z) {
    const Point place = grid_place(grid, x, z);
    const int row = (int)place.z;
    double values[4];
    curve_rows(grid, row, place.x, values);
    const double rise = values[2] - values[1];
    const Double2 slopes = limited_slope((Double2){values[1] - values[0], rise},
                                         (Double2){rise, values[3] - values[2]});
    const double first = row > 0 ? slopes[0] : rise;
    const double last = row + 2 < grid->rows ? slopes[1] : rise;
    return height_of_level(grid, cubic_at(values[1], rise, first, last, place.z - row));
}

HeightRange height_grid_range(const HeightGrid *grid, weald_region region) {
    const Point first = grid_place(grid, region.x0, region.z0);
    const Point last = grid_place(grid, region.x1, region.z1);
    const int last_column = (int)ceil(last.x);
    const int last_row = (int)ceil(last.z);
    float low = INFINITY;
    float high = -INFINITY;
    for (int row = (int)first.z; row <= last_row; row++) {
        const float *levels = grid->levels + (size_t)row * (size_t)grid->columns;
        for (int column = (int)first.x; column <= last_column; column++) {
            low = MIN(low, levels[column]);
            high = MAX(high, levels[column]);
        }
    }
    return (HeightRange){height_of_level(grid, low), height_of_level(grid, high)};
}
