/* The flat part of a broad leaf: its outline, veins and shading. */
#pragma once

#include "assets/textures/leaf/canvas.h"
#include "assets/textures/leaf/sprig_layout.h"

#define BLADE_PROFILE_STEPS 64
#define BLADE_RIM_POINTS 16

/* A species' outline before lobes and teeth: half its width from base to tip, as a share of its
 * length. */
typedef struct BladeShape {
    BladeTraits traits;
    float profile[BLADE_PROFILE_STEPS + 1];
} BladeShape;

BladeShape blade_shape(const BladeTraits *traits);

/* Places in the sprig's unit square whose convex hull holds the blade. */
void blade_rim(const LeafBlade *blade, const BladeShape *shape, Vec3 rim[BLADE_RIM_POINTS]);

void blade_paint(const Canvas *canvas, const LeafBlade *blade, const BladeShape *shape);
