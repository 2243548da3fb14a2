/* A world's ground and water in a glTF file, in square pieces that an engine can cull. */
#pragma once

#include "export/gltf/writer/gltf_node.h"
#include "export/tile_ranges.h"

/* Appends the groups "ground" and "water" to `nodes`, and returns how many triangles they draw. */
size_t gltf_add_ground(Gltf *gltf, const TileRanges *job, NodeList *nodes);
