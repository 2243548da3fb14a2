/* The masks of the ground's overlays, one in each channel of a texture. */
#pragma once

#include "render/frame/frame.h"
#include "world/ground/ground_weights.h"

/* Starts as all zeros. */
typedef struct GroundMasks {
    GLuint texture;     /* 0 while all of it is out of date */
    weald_region stale; /* on the ground: the part of it that is */
} GroundMasks;

void ground_masks_forget(GroundMasks *masks, weald_region changed);

bool ground_masks_update(GroundMasks *masks, const World *world, const GroundOverlays *overlays,
                         weald_error *error);
