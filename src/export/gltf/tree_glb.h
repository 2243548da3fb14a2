/* One tree as a GLB file, or as one for each level of detail. */
#pragma once

#include "export/gltf/tree_asset.h"

size_t tree_glb_count(const weald_export_def *export);

/* Grows, paints and writes it. Nothing reaches a sink until its whole file is ready. */
bool tree_glb_write(const TreeDef *def, const weald_export_def *export, const weald_sink *sinks,
                    weald_export_report *report, weald_error *error);

/* How one of those files is laid out. The caller adds the tree or the prop. */
TreeAsset tree_glb_layout(const weald_export_def *export, size_t file, const char *name);

/* Stands an asset, whose meshes are added, at the origin. Then writes and releases the file, and
 * adds its size to *bytes. */
bool tree_glb_finish(Gltf *gltf, const TreeAsset *asset, const weald_sink *sink, size_t *bytes);
