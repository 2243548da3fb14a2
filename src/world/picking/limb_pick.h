/* Finds the branch that a ray passes nearest. */
#pragma once

#include "world/picking/pick_ray.h"

/* Of the first tree that a layer places by hand. `layer` may be NULL. */
bool limb_pick(const World *world, const Layer *layer, const PickRay *ray, weald_picked_limb *limb,
               weald_error *error);
