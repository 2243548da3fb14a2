/* Eight-bit RGBA pictures in memory, and their mips. */
#pragma once

#include "base/error.h"

typedef struct Image {
    int width, height;
    uint8_t *pixels; /* RGBA, the top row first; alpha is not premultiplied */
} Image;

/* Every pixel starts as transparent black. */
bool image_create(Image *image, int width, int height, weald_error *error);
void image_release(Image *image);

/* The next mip of an sRGB picture that is drawn with an alpha test: half the size, with its alpha
 * scaled so that `coverage`, a share of all texels, still reaches `cutoff` (0 to 1). */
bool image_halve_cutout(Image *half, const Image *image, double cutoff, double coverage,
                        weald_error *error);

/* The share of texels whose alpha reaches `cutoff`. */
double image_coverage(const Image *image, double cutoff);
