/* One tree as a GLB file, or as one for each level of detail. */
#pragma once

#include "export/gltf/tree/tree_asset.h"

size_t tree_glb_count(const weald_export_def *export);

/* Grows, paints and writes it. Nothing reaches a sink until its whole file is ready. */
bool tree_glb_write(const TreeDef *def, const weald_export_def *export, const weald_sink *sinks,
                    weald_export_report *report, weald_error *error);
