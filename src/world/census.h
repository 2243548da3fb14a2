/* How much a world holds. */
#pragma once

#include "world/world.h"

typedef struct Census {
    size_t trees, flowers, pebbles, stones;
} Census;

#define CENSUS_PROP_REACH 128.0 /* m */

/* Counts what stands within the camera's drawing distance of the origin, along each axis, and no
 * props beyond CENSUS_PROP_REACH. A clump of flowers or a handful of pebbles counts as one. */
bool world_census(const World *world, Census *census, weald_error *error);
