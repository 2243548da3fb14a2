/* The repeating pictures of one material of the ground. */
#pragma once

#include "assets/textures/ground/material_def.h"
#include "assets/textures/image.h"

typedef struct MaterialMaps {
    Image albedo; /* sRGB, with the height in alpha: 0 is its lowest point and 255 its highest */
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

void material_maps_release(MaterialMaps *maps);
