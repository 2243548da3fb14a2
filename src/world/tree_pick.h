/* Finds the tree that a ray meets first, taking each as a post under a drum. */
#pragma once

#include "world/world.h"

/* `ray` has unit length. */
bool tree_pick(const World *world, DVec3 eye, DVec3 ray, weald_picked_tree *tree,
               weald_error *error);
