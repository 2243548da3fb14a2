/* Smooth noise on a plane. Features are one unit across, and lattice cells are hashed as integers,
 * so the result is as fine far from the origin as near it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Gradient noise, within about -1 to 1. */
double noise_at(uint32_t seed, double x, double y);

/* `octaves` of it, each half the size and half the strength of the last; within about -1 to 1. */
double noise_fractal(uint32_t seed, double x, double y, int octaves);

#define NOISE_BATCH 128
typedef struct NoiseBatch {
    double x[NOISE_BATCH], y[NOISE_BATCH];
    double noise[NOISE_BATCH];
} NoiseBatch;

/* The same for the first `count` places of a batch, which is quicker. It spoils their x and y. */
void noise_fractals(uint32_t seed, NoiseBatch *batch, size_t count, int octaves);

/* Noise over the unit square that repeats at its edges, with so many features along each side. */
typedef struct NoiseTile {
    uint32_t seed;
    int across, down;
    int octaves;
} NoiseTile;

double noise_tiled(const NoiseTile *tile, double u, double v);

/* The nearest of a set of points, one to each unit square (Worley, 1996). */
typedef struct NoiseCell {
    double dx, dy;   /* from the place asked about to that point */
    double distance; /* to that point */
    double second;   /* to the next nearest */
    uint32_t hash;   /* the same all over the point's cell */
} NoiseCell;

NoiseCell noise_cell(uint32_t seed, double x, double y);

/* The same over a tile; distances are in cells, and `octaves` is not used. */
NoiseCell noise_cell_tiled(const NoiseTile *tile, double u, double v);
