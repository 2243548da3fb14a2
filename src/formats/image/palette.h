/* Reduces a picture to 256 colours, by splitting the group of pixels that varies most at its mean
 * (after Heckbert, "Color Image Quantization for Frame Buffer Display", 1982). */
#pragma once

#include "base/error.h"

#define PALETTE_SIZE 256
#define PALETTE_CHANNELS 4

typedef struct Palette {
    uint8_t colors[PALETTE_SIZE][PALETTE_CHANNELS]; /* RGBA */
    int count;
} Palette;

/* Takes one RGBA pixel or more. Returns each one's place in the palette, to free(), or NULL. */
uint8_t *palette_fit(Palette *palette, const uint8_t *rgba, size_t count, weald_error *error);
