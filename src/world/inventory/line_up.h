/* Lines a list of trees up with a scene's ground. */
#pragma once

#include "world/defs/scene_def.h"
#include "world/inventory/tree_list.h"

/* Moves the list into the ground's coordinate system, if both have one and they differ. */
bool line_up_reproject(TreeList *list, const weald_map_frame *ground, const weald_host *host,
                       bool *moved, weald_error *error);

/* After that, makes each x and y metres east and north of the scene's origin, and drops trees that
 * are off the ground. It may set the scene's frame and first view, and widen generated ground. */
bool line_up(TreeList *list, SceneDef *scene, const weald_host *host, weald_error *error);
