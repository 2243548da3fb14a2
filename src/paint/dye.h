/* Gives foliage another colour, as for autumn or blossom. */
#pragma once

#include "paint/image.h"

/* Changes the green parts of an sRGB picture so that they average `color` (0xrrggbb), and keeps
 * their light and shade. Twigs stay as they are. */
void dye_foliage(Image *image, uint32_t color);
