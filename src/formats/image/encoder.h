/* Writes pixels as PNG and JPEG files. The only use of stb_image_write. */
#pragma once

#include "base/memory.h"

/* Each value is the bytes in a pixel. */
typedef enum PixelFormat {
    PIXELS_GREY = 1,
    PIXELS_GREY_16 = 2, /* the high byte first; only for a PNG */
    PIXELS_RGB = 3,
    PIXELS_RGBA = 4,
} PixelFormat;

typedef struct Pixels {
    const uint8_t *bytes; /* top row first */
    int width, height;
    PixelFormat format;
} Pixels;

/* In a smooth picture, each pixel is stored as its difference from its neighbours. That would break
 * up the repeats in one that has flat areas. */
typedef enum PngContent {
    PNG_SMOOTH,
    PNG_FLAT_AREAS,
} PngContent;

/* From this quality up, a JPEG keeps the colour of every pixel, and below it that of every four. */
#define JPEG_FULL_COLOR 91

/* Each fills `file`, which holds nothing yet. Free its items whether or not this succeeds. */
bool encode_png(Bytes *file, Pixels pixels, PngContent content, weald_error *error);
bool encode_jpeg(Bytes *file, Pixels pixels, int quality, weald_error *error);

/* Reduces RGBA pixels to 256 colours, for a PNG of about a third of the bytes. */
bool encode_palette_png(Bytes *file, Pixels pixels, weald_error *error);
