#include "base/noise.h"

#include <string.h>

#include "base/hash.h"
#include "base/lanes.h"
#include "base/scalar.h"

/* Large odd multipliers part the axes, after which one round of hashing is enough. */
#define COLUMN_STEP 0x8da6b343u
#define ROW_STEP 0xd8163841u
#define TO_UNIT_RANGE (3.0 / 65536.0) /* measured: one value in 10,000 then passes 1 */
#define OCTAVE_SHIFT 0.37 /* keeps the octaves' zeros, which lie on the lattice, apart */
#define MEMO_SLOTS 128

/* Perlin's quintic, whose first two derivatives vanish at the cell's edges. */
#define EASE(t) ((t) * (t) * (t) * ((t) * ((t)*6.0 - 15.0) + 10.0))

/* The slope along one axis at each of four corners, from sixteen bits of their hashes. */
#define SLOPES_FROM(bits) __builtin_convertvector((Int4)(bits)-0x8000, Double4)

/* How many cells pass before the lattice repeats; 0 for never. */
typedef struct Period {
    int x, y;
} Period;

static inline int32_t repeat(int32_t cell, int period) {
    if (period == 0 || (cell >= 0 && cell < period)) {
        return cell;
    }
    const int32_t rest = cell % period;
    return rest < 0 ? rest + period : rest;
}

static inline uint32_t column_part(int32_t x, Period period) {
    return (uint32_t)repeat(x, period.x) * COLUMN_STEP;
}

static inline uint32_t row_part(int32_t y, Period period) {
    return (uint32_t)repeat(y, period.y) * ROW_STEP;
}

static inline uint32_t hash_corner(uint32_t seed, int32_t x, int32_t y, Period period) {
    return hash_u32(seed + column_part(x, period) + row_part(y, period));
}

/* The hashes of a cell's left corners, the top one first, and then of its right ones. */
static inline Uint4 hash_corners(uint32_t seed, int32_t left, int32_t top, Period period) {
    const uint32_t columns[] = {seed + column_part(left, period),
                                seed + column_part(left + 1, period)};
    const uint32_t rows[] = {row_part(top, period), row_part(top + 1, period)};
    return hash_lanes((Uint4){columns[0], columns[0], columns[1], columns[1]} +
                      (Uint4){rows[0], rows[1], rows[0], rows[1]});
}

/* The two halves of a hash, each in [0, 1). */
static inline double low_half(uint32_t hash) {
    return (hash & 0xffffu) * (1.0 / 65536.0);
}

static inline double high_half(uint32_t hash) {
    return (hash >> 16) * (1.0 / 65536.0);
}

/* ---- One octave, with a corner in each lane ---- */

static inline double gradient_noise(uint32_t seed, double x, double y, Period period) {
    const int32_t left = floor_to_int(x);
    const int32_t top = floor_to_int(y);
    const Uint4 hashes = hash_corners(seed, left, top, period);
    const Double4 along_x = SLOPES_FROM(hashes & 0xffffu);
    const Double4 along_y = SLOPES_FROM(hashes >> 16);

    const Double2 offset = {x - left, y - top};
    const Double2 down = {offset[1], offset[1] - 1.0}; /* from the top edge, and the bottom one */
    const Double2 from_left =
        (Double2){along_x[0], along_x[1]} * offset[0] + (Double2){along_y[0], along_y[1]} * down;
    const Double2 from_right = (Double2){along_x[2], along_x[3]} * (offset[0] - 1.0) +
                               (Double2){along_y[2], along_y[3]} * down;
    const Double2 eased = EASE(offset);
    const Double2 edges = from_left + (from_right - from_left) * eased[0];
    return TO_UNIT_RANGE * lerp(edges[0], edges[1], eased[1]);
}

/* ---- The same, with an octave or a place in each lane ---- */

typedef struct Cells {
    Double4 left, top;
    Double4 along_x[2][2], along_y[2][2]; /* by a corner's row, and then its column */
} Cells;

/* The cells that were last asked about for a seed. Most questions are about places near the last,
 * and then need no hashing. */
typedef struct Memo {
    Cells cells;
    uint32_t seed;
    bool is_known;
} Memo;

typedef struct Places {
    Double4 x, y;
} Places;

static inline Int4 floor_of_lanes(const Double4 *x) {
    const Int4 truncated = __builtin_convertvector(*x, Int4);
    const Double4 rest = *x - __builtin_convertvector(truncated, Double4);
    return truncated + (__builtin_convertvector(rest, Float4) < 0.0f);
}

static inline void find_cells(Cells *cells, Uint4 seeds, const Places *places) {
    const Int4 left = floor_of_lanes(&places->x);
    const Int4 top = floor_of_lanes(&places->y);
    const Uint4 first = seeds + (Uint4)left * COLUMN_STEP + (Uint4)top * ROW_STEP;
    for (uint32_t row = 0; row < 2; row++) {
        for (uint32_t column = 0; column < 2; column++) {
            const Uint4 hashes = hash_lanes(first + (column * COLUMN_STEP + row * ROW_STEP));
            cells->along_x[row][column] = SLOPES_FROM(hashes & 0xffffu);
            cells->along_y[row][column] = SLOPES_FROM(hashes >> 16);
        }
    }
    cells->left = __builtin_convertvector(left, Double4);
    cells->top = __builtin_convertvector(top, Double4);
}

static inline bool cells_hold(const Cells *cells, const Places *places, int octaves) {
    const Int4 is_wanted = (Int4){0, 1, 2, 3} < octaves;
    const Float4 x = __builtin_convertvector(places->x - cells->left, Float4);
    const Float4 y = __builtin_convertvector(places->y - cells->top, Float4);
    return !lanes_any(is_wanted & ((x < 0.0f) | (x >= 1.0f) | (y < 0.0f) | (y >= 1.0f)));
}

static inline const Cells *cells_of_octaves(uint32_t seed, const Places *places, int octaves) {
    static _Thread_local Memo memos[MEMO_SLOTS];
    Memo *memo = &memos[seed % MEMO_SLOTS];
    if (!memo->is_known || memo->seed != seed || !cells_hold(&memo->cells, places, octaves)) {
        find_cells(&memo->cells, seed + (Uint4){0, 1, 2, 3} * HASH_GOLDEN, places);
        memo->seed = seed;
        memo->is_known = true;
    }
    return &memo->cells;
}

static inline void gradient_noises(Double4 *noise, const Cells *cells, const Places *places) {
    const Double4 x = places->x - cells->left;
    const Double4 y = places->y - cells->top;
    Double4 edges[2];
    for (int row = 0; row < 2; row++) {
        const Double4 down = y - (double)row;
        const Double4 from_left = cells->along_x[row][0] * x + cells->along_y[row][0] * down;
        const Double4 from_right =
            cells->along_x[row][1] * (x - 1.0) + cells->along_y[row][1] * down;
        edges[row] = from_left + (from_right - from_left) * EASE(x);
    }
    *noise = TO_UNIT_RANGE * (edges[0] + (edges[1] - edges[0]) * EASE(y));
}

/* ---- Sums of octaves ---- */

typedef struct Octaves {
    double sum, power;
    double strength; /* of the next */
} Octaves;

static inline void add_octave(Octaves *octaves, double noise) {
    octaves->sum += octaves->strength * noise;
    octaves->power += square(octaves->strength);
    octaves->strength *= 0.5;
}

/* Each lane takes one more step than the last, with the rounding that one step at a time has. */
static inline void spread_octaves(Double4 *lanes, double first) {
    const Double4 second = {0, 1, 1, 1};
    const Double4 third = {0, 0, 1, 1};
    const Double4 fourth = {0, 0, 0, 1};
    *lanes = first * (1.0 + second) + OCTAVE_SHIFT * second;
    *lanes = *lanes * (1.0 + third) + OCTAVE_SHIFT * third;
    *lanes = *lanes * (1.0 + fourth) + OCTAVE_SHIFT * fourth;
}

static inline double fractal_noise(uint32_t seed, double x, double y, int count) {
    Octaves octaves = {.strength = 1.0};
    for (; count > 0; count -= LANES, seed += LANES * HASH_GOLDEN) {
        Places places;
        spread_octaves(&places.x, x);
        spread_octaves(&places.y, y);
        Double4 noise;
        gradient_noises(&noise, cells_of_octaves(seed, &places, count), &places);
        for (int lane = 0; lane < LANES; lane++) {
            if (lane < count) {
                add_octave(&octaves, noise[lane]);
            }
        }
        x = places.x[LANES - 1] * 2.0 + OCTAVE_SHIFT;
        y = places.y[LANES - 1] * 2.0 + OCTAVE_SHIFT;
    }
    return octaves.sum / sqrt(octaves.power);
}

/* ---- Cells ---- */

static inline NoiseCell nearest_cell(uint32_t seed, double x, double y, Period period) {
    const int32_t column = floor_to_int(x);
    const int32_t row = floor_to_int(y);
    NoiseCell nearest = {.distance = INFINITY, .second = INFINITY}; /* squared until the end */
    for (int32_t j = row - 1; j <= row + 1; j++) {
        for (int32_t i = column - 1; i <= column + 1; i++) {
            const uint32_t hash = hash_corner(seed, i, j, period);
            const double dx = i + low_half(hash) - x;
            const double dy = j + high_half(hash) - y;
            const double squared = dx * dx + dy * dy;
            if (squared < nearest.distance) {
                nearest = (NoiseCell){dx, dy, squared, nearest.distance, hash};
            } else {
                nearest.second = MIN(nearest.second, squared);
            }
        }
    }
    nearest.distance = sqrt(nearest.distance);
    nearest.second = sqrt(nearest.second);
    nearest.hash = hash_u32(nearest.hash);
    return nearest;
}

WIDE_LANES double noise_at(uint32_t seed, double x, double y) {
    return gradient_noise(seed, x, y, (Period){0, 0});
}

WIDE_LANES double noise_fractal(uint32_t seed, double x, double y, int octaves) {
    /* The usual counts get code of their own. */
    return octaves == 1   ? gradient_noise(seed, x, y, (Period){0, 0})
           : octaves == 2 ? fractal_noise(seed, x, y, 2)
           : octaves == 3 ? fractal_noise(seed, x, y, 3)
                          : fractal_noise(seed, x, y, octaves);
}

/* Places that follow each other often share their cells, which are then hashed once. */
WIDE_LANES void noise_fractals(uint32_t seed, NoiseBatch *batch, size_t count, int octaves) {
    const size_t groups = (count + LANES - 1) / LANES;
    for (size_t i = count; i < groups * LANES; i++) {
        batch->x[i] = batch->y[i] = 0.0;
    }
    Double4 *x = (Double4 *)batch->x;
    Double4 *y = (Double4 *)batch->y;
    Double4 *sums = memset(batch->noise, 0, groups * sizeof *sums);
    Octaves total = {.strength = 1.0};
    for (int octave = 0; octave < octaves; octave++, seed += HASH_GOLDEN) {
        Cells cells = {0};
        for (size_t i = 0; i < groups; i++) {
            const Places places = {x[i], y[i]};
            if (i == 0 || !cells_hold(&cells, &places, LANES)) {
                find_cells(&cells, (Uint4){0} + seed, &places);
            }
            Double4 noise;
            gradient_noises(&noise, &cells, &places);
            sums[i] += total.strength * noise;
            x[i] = x[i] * 2.0 + OCTAVE_SHIFT;
            y[i] = y[i] * 2.0 + OCTAVE_SHIFT;
        }
        add_octave(&total, 0.0);
    }
    for (size_t i = 0; i < groups; i++) {
        sums[i] /= sqrt(total.power);
    }
}

WIDE_LANES double noise_tiled(const NoiseTile *tile, double u, double v) {
    Period period = {tile->across, tile->down};
    Double2 place = {u * period.x, v * period.y};
    Octaves octaves = {.strength = 1.0};
    for (int octave = 0; octave < tile->octaves; octave++) {
        const uint32_t seed = tile->seed + (uint32_t)octave * HASH_GOLDEN;
        add_octave(&octaves, gradient_noise(seed, place[0], place[1], period));
        place = place * 2.0 + OCTAVE_SHIFT;
        period = (Period){period.x * 2, period.y * 2};
    }
    return octaves.sum / sqrt(octaves.power);
}

NoiseCell noise_cell(uint32_t seed, double x, double y) {
    return nearest_cell(seed, x, y, (Period){0, 0});
}

NoiseCell noise_cell_tiled(const NoiseTile *tile, double u, double v) {
    const Period period = {tile->across, tile->down};
    return nearest_cell(tile->seed, u * period.x, v * period.y, period);
}
