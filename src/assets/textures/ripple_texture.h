/* A repeating picture of the water's surface. */
#pragma once

#include "assets/textures/image.h"

/* Red and green are the slopes of ripples along x and y, about a half; blue is the net of light
 * that they throw on a bed; alpha is foam. */
bool paint_ripples(Image *image, weald_error *error);
