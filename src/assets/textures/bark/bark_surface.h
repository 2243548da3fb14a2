/* The shape of a tile of bark, before it is coloured. */
#pragma once

#include "assets/textures/bark/bark.h"
#include "assets/textures/bark/bark_traits.h"

#define BARK_TILE_MM ((float)(BARK_TILE_SIZE * 1000.0))

typedef struct BarkSurface {
    Field grain, mottle; /* the pattern's own two noises */
    Field blotch;        /* noise with ragged, round patches */
    Field height;        /* mm */
    Field hollow;        /* 0 on a face, 1 at the bottom of a furrow */
    Field tint;          /* about -1 to 1, the same all over a plate or flake */
} BarkSurface;

bool bark_surface_create(BarkSurface *surface, const BarkTraits *traits, int size, uint32_t seed,
                         weald_error *error);
void bark_surface_release(BarkSurface *surface);
