/* A repeating picture of four kinds of noise, from which shaders mottle ground, rock and water. */
#pragma once

#include "assets/textures/image.h"

#define NOISE_TEXTURE_SIZE 256

/* Red is broad blotches, 8 across, and green finer ones, 32 across; both average a half. Blue is
 * the height of 32 by 32 rounded grains, and alpha is a random level for each grain. */
bool paint_noise_texture(Image *image, weald_error *error);
