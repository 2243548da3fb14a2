/* Bends a camera's path round the trunks and over the ground in its way, gently and
 * in good time. */
#pragma once

#include "app/tour/track.h"
#include "world/world.h"

#define DETOUR_HEADROOM 0.5 /* m that it keeps above the ground and the water */

/* Fills `detour`, which is empty, with what to add to `path` at each time. */
bool detour_plan(Track *detour, const Track *path, const World *world, weald_error *error);
