/* Turns a scene's inventory into ordinary layers, one for each tree that its rows stand for. */
#pragma once

#include "world/defs/scene_def.h"

/* Sets scene->frame too, and leaves the scene with no inventory. */
bool inventory_plant(SceneDef *scene, const weald_host *host, weald_error *error);

/* Moves the inventory into the ground's coordinate system, so that planting it needs no host, and
 * drops the columns that are not used. */
bool inventory_make_portable(SceneDef *scene, const weald_host *host, weald_error *error);
