/* Fits a scene to ground that the user brings: its true size, how far one sees, and the first view.
 * Only settings that the user has not given are changed, whatever the order they were given in. */
#pragma once

#include "world/defs/scene_def.h"

/* Keeps track of what was given, as each object is read into a SceneDef. */
void scene_fit_observe(void *def, const Json *object, bool is_built_in);

/* `host` hears of doubts about the heightmap and the masks. */
bool scene_fit(SceneDef *scene, const weald_host *host, weald_error *error);
