/* Turns a user's image into a texture. */
#pragma once

#include "assets/textures/image.h"
#include "formats/image/bitmap.h"

/* Each keeps the image's shape, and shrinks it only if a side is over `longest` pixels. */

/* Opaque: any alpha is dropped. */
bool user_image_tile(Image *image, const Bitmap *color, int longest, weald_error *error);

/* `opacity` may be NULL, or of another size; it takes the place of the colour's own alpha.
 * The colour of what is solid is bled into the rest, so that no filter shows a rim. */
bool user_image_cutout(Image *image, const Bitmap *color, const Bitmap *opacity, int longest,
                       weald_error *error);
