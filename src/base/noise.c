#include "base/noise.h"

#include "base/hash.h"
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
static inline uint32_t hash_corner(uint32_t seed, int32_t x, int32_t y, Period period) {
    const uint32_t along_x = (uint32_t)repeat(x, period.x) * 0x8da6b343u;
    const uint32_t along_y = (uint32_t)repeat(y, period.y) * 0xd8163841u;
    return hash_u32(seed + along_x + along_y);
}

/* The two halves of a hash, each in [0, 1). */
static inline double low_half(uint32_t hash) {
    return (hash & 0xffffu) * (1.0 / 65536.0);
}

static inline double high_half(uint32_t hash) {
    return (hash >> 16) * (1.0 / 65536.0);
}

static inline double slope_from_corner(uint32_t hash, double dx, double dy) {
    return (low_half(hash) - 0.5) * dx + (high_half(hash) - 0.5) * dy;
}

/* Perlin's quintic, whose first two derivatives vanish at the cell's edges. */
static inline double ease(double t) {
    return t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
}

static inline double gradient_noise(uint32_t seed, double x, double y, Period period) {
    const double to_unit_range = 3.0; /* measured: about one value in 10,000 then passes 1 */
    const int32_t left = floor_to_int(x);
    const int32_t top = floor_to_int(y);
    const double dx = x - left;
    const double dy = y - top;
    const double a = slope_from_corner(hash_corner(seed, left, top, period), dx, dy);
    const double b = slope_from_corner(hash_corner(seed, left + 1, top, period), dx - 1.0, dy);
    const double c = slope_from_corner(hash_corner(seed, left, top + 1, period), dx, dy - 1.0);
    const double d =
        slope_from_corner(hash_corner(seed, left + 1, top + 1, period), dx - 1.0, dy - 1.0);
    const double across = ease(dx);
    return to_unit_range * lerp(lerp(a, b, across), lerp(c, d, across), ease(dy));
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
