/* Repeating pictures of bare ground, and of the water's surface. */
#pragma once

#include "assets/textures/image.h"

#define GROUND_TEXTURE_SIZE 512

typedef enum GroundTexture {
    GROUND_GRAVEL, /* rounded stones in sand, 2 m across */
    GROUND_LITTER, /* fallen leaves and twigs on soil, 2 m across */
    GROUND_ROCK,   /* weathered, cracked stone, 8 m across */
    GROUND_THATCH, /* matted blades, in grey, to be tinted as the grass is; 2 m across */
    GROUND_TEXTURE_COUNT,
} GroundTexture;

/* Red, green and blue are the square root of the albedo, and alpha is the height. */
bool paint_ground_texture(GroundTexture skin, Image *image, weald_error *error);

/* Red and green are the slopes of ripples along x and y, about a half; blue is the net of light
 * that they throw on a bed; alpha is foam. */
bool paint_ripples(Image *image, weald_error *error);
