/* The repeating pictures of one material of the ground. */
#pragma once

#include "assets/textures/ground/material_def.h"
#include "assets/textures/image.h"

typedef struct MaterialMaps {
    Image albedo; /* sRGB, with the height in alpha: its mean is 128, and it reaches 0 or 255 */
    Image normal; /* as glTF has it: red is right and green is up the picture; alpha is 255 */
    Vec3 mean;    /* of the albedo, linear */
} MaterialMaps;

/* `size` is the texels along a side: a power of two, 64 or more. Release the maps whether these
 * succeed or not. */
bool material_maps_paint(MaterialMaps *maps, const MaterialDef *def, int size, weald_error *error);

/* From the user's images, stretched to a square. `normal` may be NULL, which is flat. Brightness
 * stands in for height. */
bool material_maps_from_images(MaterialMaps *maps, const Bitmap *color, const Bitmap *normal,
                               int size, weald_error *error);

/* Turns either map into its next mip, in place. A mip under 4 texels wide is not filled in. */
void material_map_halve(Image *map, bool is_srgb);

void material_maps_release(MaterialMaps *maps);
