/* The grain, lichen and moss of dry rock and dead wood, as render/meshes/props/stone.frag draws
 * them. Change the two together. */
#pragma once

#include "assets/textures/image.h"
#include "assets/textures/texels.h"

#define WOOD_GRAIN_ALONG 0.22f /* how much more slowly a log's grain changes along it */

typedef struct StoneGrain {
    const Image *noise; /* from paint_noise_texture() */
    float along;        /* 1, or WOOD_GRAIN_ALONG */
    float shade;        /* the share of the sky that trees hide where it lies */
    float shift;        /* m, so that no two have the same grain */
    float moss;         /* the prop's own, 0 to 1 */
    float snow_depth;   /* m, in the open */
} StoneGrain;

/* Four points, side by side. */
typedef struct StonePoints {
    Float4 position[3];
    Float4 normal[3]; /* of unit length */
    Color4 color;     /* linear */
    Float4 mineral;   /* 0 to 1, as in ShapeVertex */
} StonePoints;

/* Linear. */
Color4 stone_albedo(const StoneGrain *grain, const StonePoints *points);

/* A normal map of about 2 m of grain. */
bool stone_paint_bumps(Image *bumps, const Image *noise, int size, weald_error *error);
