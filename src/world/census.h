/* How much a world holds. */
#pragma once

#include "world/world.h"

typedef struct Census {
    size_t trees, flowers, pebbles, stones;
} Census;

/* Counts what stands around the middle of the ground, as far as docs/commands.md says under
 * "Reports". A clump of flowers or a handful of pebbles counts as one. */
bool world_census(const World *world, Census *census, weald_error *error);
