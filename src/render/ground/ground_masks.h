/* The masks of the ground's overlays as one texture, so that paths stay sharp from afar. */
#pragma once

#include "gpu/gl.h"
#include "world/ground/ground_weights.h"

/* Each channel is one overlay's ground_slot_mask_share(). With no mask, it is one black texel. */
bool ground_masks_create(const World *world, const GroundOverlays *overlays, GLuint *texture,
                         weald_error *error);
