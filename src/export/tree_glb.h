/* One tree as a GLB file. */
#pragma once

#include "plant/tree_def.h"

/* Grows, paints and writes it. Nothing reaches the sink until the whole file is ready. */
bool tree_glb_write(const TreeDef *def, const weald_sink *sink, weald_export_report *report,
                    weald_error *error);
