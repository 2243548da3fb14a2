/* A scene's ground and plants as a GLB file, or as one for each level of detail. */
#pragma once

#include "world/world.h"

/* `def` must have passed tile_ranges_check(). Nothing reaches a sink until its whole
 * file is ready. */
bool scene_glb_write(const World *world, const weald_export_def *def, const weald_sink *sinks,
                     weald_export_report *report, weald_error *error);
