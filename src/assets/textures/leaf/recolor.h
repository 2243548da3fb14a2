/* Gives foliage another colour, as for autumn or blossom. */
#pragma once

#include "assets/textures/image.h"

/* Changes the green parts of an sRGB picture so that they average `color` (0xrrggbb), and keeps
 * their light and shade. Twigs stay as they are. A picture with little green is
 * changed all over. */
void recolor_foliage(Image *image, uint32_t color);
