/* Writes a picture as a PNG or JPEG file. */
#pragma once

#include "base/error.h"

typedef struct Picture {
    uint8_t *pixels; /* top row first */
    int width, height;
    int channels; /* 3 is RGB and 4 is RGBA, a byte each */
} Picture;

/* Turns RGBA into RGB, in place. */
void picture_drop_alpha(Picture *picture);

typedef enum PictureFormat {
    PICTURE_PNG,
    PICTURE_JPEG,
} PictureFormat;

bool picture_write(const Picture *picture, PictureFormat format, const weald_sink *sink,
                   weald_error *error);
