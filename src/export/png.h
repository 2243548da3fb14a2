/* Maps as PNG files. */
#pragma once

#include "base/memory.h"

/* Each value is the bytes in a pixel. */
typedef enum PngFormat {
    PNG_GREY = 1,
    PNG_GREY_16 = 2, /* the high byte first */
    PNG_RGB = 3,
} PngFormat;

/* Fills `file`, which holds nothing yet. */
bool png_encode(Bytes *file, const uint8_t *pixels, int width, int height, PngFormat format,
                weald_error *error);
