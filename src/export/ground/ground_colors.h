/* The pictures of exported ground: each material's, and the colour of them all from afar. */
#pragma once

#include "base/color.h"
#include "export/ground/ground_maps.h"
#include "world/ground/ground_looks.h"

/* Starts as all zeros. */
typedef struct GroundColors {
    const World *world;
    uint32_t slots; /* a bit for each that has been painted */
    MaterialMaps pictures[GROUND_SLOT_COUNT];
    Vec3 means[GROUND_SLOT_COUNT]; /* on the ground, linear */
    Vec3 tints[GROUND_SLOT_COUNT]; /* the factors that give the pictures those means */
    float mottles[GROUND_SLOT_COUNT];
    Vec3 turf[2][UINT8_MAX + 1]; /* by hue: the weakest grass and the tallest */
    SrgbTable srgb;
} GroundColors;

/* Paints those of `slots` that are not painted yet. `texture_size` is as in a weald_export_def.
 * Release the colours whether this succeeds or not. */
bool ground_colors_paint(GroundColors *colors, const World *world, uint32_t slots, int texture_size,
                         weald_error *error);

void ground_colors_release(GroundColors *colors);

/* Linear, before any light or shadow. `blotch` is noise from about -0.5 to 0.5. */
Vec3 ground_color_at(const GroundColors *colors, const GroundMaps *maps, size_t pixel,
                     float blotch);

/* As an opaque sRGB texel. */
void ground_color_store(const GroundColors *colors, Vec3 color, uint8_t *texel);

/* The colour at each pixel of the maps. Release the image whether this succeeds or not. */
bool ground_color_map(Image *image, const GroundColors *colors, const GroundMaps *maps,
                      weald_error *error);
