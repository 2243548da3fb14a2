/* One number that stands for a whole world, for checking that two builds grow the same. */
#pragma once

#include "world/world.h"

bool world_fingerprint(const World *world, uint64_t *digest, weald_error *error);
