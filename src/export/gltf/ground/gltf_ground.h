/* A world's ground and water in a glTF file, as docs/gltf/ground.md describes. */
#pragma once

#include "export/gltf/writer/gltf_node.h"
#include "export/tile_ranges.h"

/* Appends the groups "ground" and "water" to `nodes`. `plants` has a list for each slot, whose feet
 * the ground meets. Sets the report's `ground_error`, and returns how many triangles they draw. */
size_t gltf_add_ground(Gltf *gltf, const TileRanges *job, const PlantList *plants, NodeList *nodes,
                       weald_export_report *report);
