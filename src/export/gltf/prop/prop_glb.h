/* One prop as a GLB. */
#pragma once

#include "assets/prop/prop.h"

/* Writes tree_glb_count() files. Within a budget of triangles, it starts from a coarser level. */
bool prop_glb_write(const PropDef *def, const weald_export_def *export, const weald_sink *sinks,
                    weald_export_report *report, weald_error *error);
