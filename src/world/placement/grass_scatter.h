/* Where each blade of grass stands.
 *
 * Blades come in bands. Band 0 has a few blades in large square patches, and each later band has
 * as many in patches half as wide, so it is four times as dense. A blade's rank is the density at
 * which it first appears. Raising the density therefore only adds blades, and thinning the grass
 * with distance is drawing the lower ranks. */
#pragma once

#include "world/placement/scatter.h"

#define WIDEST_PATCH 32.0 /* m */
#define PATCH_BLADES 256
#define GRASS_BAND_COUNT 7

typedef struct PatchKey {
    int32_t band, column, row;
} PatchKey;

typedef struct Blade {
    DVec3 root;
    Vec3 ground_normal;
    float rank;   /* blades per m^2 */
    float yaw;    /* the way it leans, radians from +Z toward +X */
    float scale;  /* times the grass's height */
    float lean;   /* 0 is upright, 1 arches over */
    float hue;    /* 0 is lush and blue, 1 is dry and yellow */
    float sky;    /* share of the sky's light that gets past the trees */
    bool in_seed; /* it is a stalk with a seed head */
    uint32_t hash;
} Blade;

/* Blades are in order of rank. */
typedef struct Patch {
    Blade blades[PATCH_BLADES];
    int count;
} Patch;

/* The width of a band's patches, m. Patch (column, row) starts at that times (column, row). */
static inline double grass_patch_size(int band) {
    return WIDEST_PATCH / (1 << band);
}

/* The lowest rank in a band. */
double grass_first_rank(int band);

/* Later bands are empty. A slope has more surface than its plan, so ranks past the density grow. */
int grass_band_count(const World *world);

/* Every root lies within its patch's square. */
bool grass_grow_patch(const World *world, PatchKey key, Patch *patch, weald_error *error);
