/* The flat part of a broad leaf: its outline, veins and shading. */
#pragma once

#include "assets/textures/leaf/canvas.h"
#include "assets/textures/leaf/palmate.h"
#include "assets/textures/leaf/sprig_layout.h"

#define BLADE_PROFILE_STEPS 64
#define BLADE_RIM_POINTS PALMATE_HULL_POINTS

/* What all the blades of a picture share. */
struct BladeShape {
    BladeTraits traits;
    bool is_palmate;
    Palmate palmate;
    /* Any other outline, before lobes and teeth: half its width from base to tip, as a share of its
     * length. */
    float profile[BLADE_PROFILE_STEPS + 1];
};

/* Release the shape whether or not this succeeds. */
bool blade_shape_create(BladeShape *shape, const SprigTraits *traits, weald_error *error);
void blade_shape_release(BladeShape *shape);

/* Places in the sprig's unit square whose convex hull holds the blade. */
void blade_rim(const LeafBlade *blade, const BladeShape *shape, Vec3 rim[BLADE_RIM_POINTS]);

void blade_paint(const Canvas *canvas, const LeafBlade *blade, const BladeShape *shape);
