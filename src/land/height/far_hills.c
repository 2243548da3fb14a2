#include "land/height/far_hills.h"

#include "base/hash.h"
#include "base/noise.h"

#define RISE_WIDTH 900.0   /* m beyond the edge over which they reach their height */
#define HILL_SPACING 520.0 /* m from one to the next */
#define OCTAVES 4
#define STEEPEST 6.0 /* times their height over their spacing; a generous bound */

double far_hills_tops(const Ground *ground, weald_region region) {
    const weald_region *bounds = &ground->bounds;
    const double along_x = MAX(MAX(bounds->x0 - region.x0, region.x1 - bounds->x1), 0.0);
    const double along_z = MAX(MAX(bounds->z0 - region.z0, region.z1 - bounds->z1), 0.0);
    const double beyond = sqrt(square(along_x) + square(along_z));
    return ground->terrain.backdrop * smoothstep(0.0, RISE_WIDTH, beyond);
}

/* 0 to 1, and never level on top. */
static double relief_at(const Ground *ground, double x, double z) {
    const double noise =
        noise_fractal(hash_u32(ground->seed), x / HILL_SPACING, z / HILL_SPACING, OCTAVES);
    return 0.5 + 0.5 * noise / sqrt(0.5 + square(noise));
}

double far_hills_height(const Ground *ground, double x, double z) {
    const double tops = far_hills_tops(ground, region_square(x, z, 0.0));
    return tops > 0.0 ? tops * relief_at(ground, x, z) : 0.0;
}

double far_hills_steepest(const TerrainDef *terrain) {
    return terrain->size > 0.0 ? STEEPEST * terrain->backdrop / HILL_SPACING : 0.0;
}
