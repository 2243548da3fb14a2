/* What the files that model the girl share. A part that she has two of is modelled on her left.
 * Each row of a table of rings reads: middle, width, depth, material, binding, shade, pleat. */
#pragma once

#include "life/mesh/loft.h"
#include "life/player/girl/girl.h"

/* These are shares of light reflected, so they look dark as swatches and right in the sun. */
static const BodyMaterial skin = {0xd29884, 50, 15};
static const BodyMaterial cotton = {0xd8d2c8, 50, 0};
static const BodyMaterial dress = {0x9c222c, 30, 10};

typedef struct Bow {
    Vec3 knot;
    Vec3 along;  /* unit vector toward one loop */
    Vec3 facing; /* unit vector out of what it is tied on */
    float size;  /* of each loop, m */
    const BodyMaterial *material;
    uint8_t bone;
} Bow;

void model_bow(Modeller *modeller, const Bow *bow);

void model_head(Modeller *modeller);
void model_head_side(Modeller *modeller);
void model_dress(Modeller *modeller);
void model_dress_side(Modeller *modeller);
