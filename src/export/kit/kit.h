/* A scene in parts, for an engine's own terrain and foliage tools, as a ZIP file. */
#pragma once

#include "world/world.h"

/* `def` must have passed tile_ranges_check(). docs/woods.md lists the parts. */
bool kit_write(const World *world, const weald_export_def *def, const weald_sink *sink,
               weald_export_report *report, weald_error *error);
