/* Works out where a scene's named view puts the camera. */
#pragma once

#include "life/life.h"

#define MIN_SIGHT 1e-3 /* m from the eye to the target */

/* `name` may be NULL for "start", and `start` is life's pose at time 0. The scene's `camera`
 * settings take the place of the view's own. */
bool framing_find(const World *world, const char *name, const LifePose *start, CameraPose *pose,
                  weald_error *error);

/* From just behind the player, looking along the unit vector `facing`. */
CameraPose framing_chase(const World *world, const LifePose *life, Point facing, double fov);
