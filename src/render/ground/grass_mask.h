/* The grass's mask as a texture. Far tiles of ground have too few vertices to show a path. */
#pragma once

#include "gpu/gl.h"
#include "world/world.h"

/* Each texel is the share of the grass that grows. Without a mask it is one white texel. */
bool grass_mask_create(const World *world, GLuint *texture, weald_error *error);
