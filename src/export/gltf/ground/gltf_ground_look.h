/* The pictures and materials of the ground and its water in a glTF file. docs/gltf/ground.md
 * describes them. */
#pragma once

#include "export/gltf/writer/gltf.h"
#include "export/ground/ground_colors.h"

#define MAP_CHANNELS 3 /* no map has alpha, which browsers and importers act on */
#define MOST_WEIGHT_MAPS ((GROUND_SLOT_COUNT + MAP_CHANNELS - 1) / MAP_CHANNELS)

/* Each int is an index in the file. */
typedef struct GltfGroundLook {
    const GroundMaps *maps;
    const GroundColors *colors;
    int color_map, cover_map, sky_map;
    int weight_maps[MOST_WEIGHT_MAPS];
    struct {
        int slot;
        int color, relief;
    } materials[GROUND_SLOT_COUNT];
    size_t material_count;
    int material;       /* what a stock viewer shows */
    double detail_size; /* of one repeat of its normal map, m; 0 if it has none */
} GltfGroundLook;

/* `colors` holds just the slots that the maps have. */
GltfGroundLook gltf_add_ground_look(Gltf *gltf, const GroundMaps *maps, const GroundColors *colors,
                                    const weald_export_def *def);

/* Writes "maps" and "materials" into the open object. */
void gltf_describe_ground_look(Gltf *gltf, const GltfGroundLook *look);

/* Each returns the material's index. */
int gltf_add_water_material(Gltf *gltf, Vec3 deep_color);
int gltf_add_backdrop_material(Gltf *gltf, const Image *color);
