/* Works out where a scene's named view puts the camera. */
#pragma once

#include "life/life.h"

#define MIN_SIGHT 1e-3 /* m from the eye to the target */

/* `name` may be NULL for "start", and `start` is life's pose at time 0. The scene's `camera`
 * settings take the place of the view's own. */
bool framing_find(const World *world, const char *name, const LifePose *start, CameraPose *pose,
                  weald_error *error);

/* The same with only `camera.fov`, so that the view keeps its own eye and target. */
bool framing_find_in_place(const World *world, const char *name, const LifePose *start,
                           CameraPose *pose, weald_error *error);

/* The same without the scene's `camera` settings, for a view by its name or by its def. */
bool framing_find_named(const World *world, const char *name, const LifePose *start,
                        CameraPose *pose, weald_error *error);
bool framing_place(const World *world, const ViewDef *view, const LifePose *start, CameraPose *pose,
                   weald_error *error);

/* Fills as much of life's pose at time 0 as framing_find() reads, without making any creatures. */
bool framing_player_start(const World *world, LifePose *start, weald_error *error);

/* False if the view is measured from a layer that is gone, or that places nothing by hand. */
bool framing_has_subject(const World *world, const ViewDef *view);

/* From just behind the player, looking along the unit vector `facing`. */
CameraPose framing_chase(const World *world, const LifePose *life, Point facing, double fov);
