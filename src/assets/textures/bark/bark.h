/* Bark, painted in code. */
#pragma once

#include "assets/textures/bark/bark_traits.h"
#include "assets/textures/image.h"

/* The square of bark that one picture shows, m. It repeats both ways, with the grain upright. */
#define BARK_TILE_SIZE 0.8

/* Makes two pictures `size` pixels square: sRGB colour, and a normal map as glTF wants it, with
 * red to the right and green up. Both are opaque. */
bool paint_bark(const BarkTraits *traits, int size, Image *color, Image *normal,
                weald_error *error);
