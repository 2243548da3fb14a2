/* Finds the tree, model or prop that a ray meets first. */
#pragma once

#include "world/picking/pick_ray.h"

bool plant_pick(const World *world, const PickRay *ray, weald_picked_tree *found,
                weald_error *error);
