#include "base/noise.h"

#include "base/hash.h"
#include "base/lanes.h"
#include "base/scalar.h"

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

/* One round of hashing is enough here, once large odd multipliers have parted the axes. */
static inline uint32_t column_part(int32_t x, Period period) {
    return (uint32_t)repeat(x, period.x) * 0x8da6b343u;
}

static inline uint32_t row_part(int32_t y, Period period) {
    return (uint32_t)repeat(y, period.y) * 0xd8163841u;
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

/* The slope along one axis at each corner, from sixteen bits of its hash. */
typedef struct Slopes {
    Double2 left, right; /* each has the top corner's first */
} Slopes;

static inline Slopes slopes_from(Uint4 bits) {
    typedef double Double4 __attribute__((vector_size(32)));
    const Double4 all = __builtin_convertvector((Int4)bits - 0x8000, Double4);
    return (Slopes){{all[0], all[1]}, {all[2], all[3]}};
}

/* Perlin's quintic, whose first two derivatives vanish at the cell's edges. */
static inline Double2 ease(Double2 t) {
    return t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
}

static inline double gradient_noise(uint32_t seed, double x, double y, Period period) {
    const double to_unit_range = 3.0 / 65536.0; /* measured: one value in 10,000 then passes 1 */
    const int32_t left = floor_to_int(x);
    const int32_t top = floor_to_int(y);
    const Uint4 hashes = hash_corners(seed, left, top, period);
    const Slopes along_x = slopes_from(hashes & 0xffffu);
    const Slopes along_y = slopes_from(hashes >> 16);

    const double dx = x - left;
    const double dy = y - top;
    const Double2 down = {dy, dy - 1.0}; /* from the top edge, and from the bottom one */
    const Double2 from_left = along_x.left * dx + along_y.left * down;
    const Double2 from_right = along_x.right * (dx - 1.0) + along_y.right * down;
    const Double2 eased = ease((Double2){dx, dy});
    const Double2 edges = from_left + (from_right - from_left) * eased[0];
    return to_unit_range * lerp(edges[0], edges[1], eased[1]);
}

static inline double octaves_of_noise(uint32_t seed, double x, double y, Period period, int count) {
    const double shift = 0.37; /* keeps the octaves' zeros, which lie on the lattice, apart */
    double sum = 0.0;
    double power = 0.0;
    double strength = 1.0;
    for (int octave = 0; octave < count; octave++) {
        sum += strength * gradient_noise(seed, x, y, period);
        power += strength * strength;
        strength *= 0.5;
        seed += HASH_GOLDEN;
        x = x * 2.0 + shift;
        y = y * 2.0 + shift;
        period = (Period){period.x * 2, period.y * 2};
    }
    return sum / sqrt(power);
}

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

double noise_at(uint32_t seed, double x, double y) {
    return gradient_noise(seed, x, y, (Period){0, 0});
}

double noise_fractal(uint32_t seed, double x, double y, int octaves) {
    return octaves_of_noise(seed, x, y, (Period){0, 0}, octaves);
}

double noise_tiled(const NoiseTile *tile, double u, double v) {
    const Period period = {tile->across, tile->down};
    return octaves_of_noise(tile->seed, u * period.x, v * period.y, period, tile->octaves);
}

NoiseCell noise_cell(uint32_t seed, double x, double y) {
    return nearest_cell(seed, x, y, (Period){0, 0});
}

NoiseCell noise_cell_tiled(const NoiseTile *tile, double u, double v) {
    const Period period = {tile->across, tile->down};
    return nearest_cell(tile->seed, u * period.x, v * period.y, period);
}
