/* The picture for a palm's crown: rows of leaflets, stalks and fruit, each in a patch
 * of its own. */
#pragma once

#include "assets/textures/image.h"

#define LIVING_LEAFLETS 32
#define DEAD_LEAFLETS 16

/* In texture coordinates, so `top` is less than `bottom`. */
typedef struct PicturePatch {
    float left, top, right, bottom;
} PicturePatch;

typedef enum FrondPatch {
    PATCH_LEAFLETS, /* side by side, standing on a midrib along the bottom edge */
    PATCH_DEAD_LEAFLETS,
    PATCH_STRANDS, /* hanging from the middle of the top edge */
    PATCH_NUT,
    PATCH_STALK,
    PATCH_DEAD_STALK,
    PATCH_FRUIT_STALK,
    FROND_PATCH_COUNT,
} FrondPatch;

extern const PicturePatch frond_patches[FROND_PATCH_COUNT];

/* Colours are sRGB. */
typedef struct FrondLook {
    uint32_t seed;
    uint32_t cool, warm, pale, stalk, dead, fruit;
    float leaflet_width; /* as a share of their spacing */
} FrondLook;

/* Makes an sRGB picture `size` pixels square, with colour in its transparent texels too. */
bool paint_fronds(const FrondLook *look, int size, Image *image, weald_error *error);
