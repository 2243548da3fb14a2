/* Where everything in a world stands, as CSV. */
#pragma once

#include "world/world.h"

/* Checks what can be checked before a world is grown: the region, and the name in `only`. */
bool csv_check(const SceneDef *scene, const weald_export_def *def, weald_error *error);

/* Writes a header and the rows, a few tiles at a time. `def` must have passed csv_check.
 * An export that is too large is refused before anything is written. */
bool csv_write(const World *world, const weald_export_def *def, const weald_sink *sink,
               weald_export_report *report, weald_error *error);
