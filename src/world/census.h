/* How much a world holds. */
#pragma once

#include "world/world.h"

typedef struct Census {
    size_t trees, flowers, pebbles, stones;
} Census;

/* Counts what stands within the camera's drawing distance of the origin. */
bool world_census(const World *world, Census *census, weald_error *error);
