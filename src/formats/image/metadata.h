/* What an image file holds besides its pixels: names of files and people, places, thumbnails. */
#pragma once

#include "base/memory.h"

/* How stored pixels are turned upright: first mirrored, and then their rows made columns. */
typedef struct Orientation {
    bool mirrors_x, mirrors_y, transposes;
} Orientation;

/* Takes all that out of a PNG, JPEG, BMP or TGA file, in place, except a JPEG's orientation. Any
 * bytes are safe, and the file never grows. */
void metadata_strip(Bytes *file);

/* Of a file that has been stripped. Only a JPEG has one. */
Orientation metadata_orientation(const Bytes *file);
