#include "export/gltf/tree/tree_glb.h"

#include <assert.h>

#include "export/gltf/tree/tree_snow.h"

static_assert(IMPOSTOR_LEVEL < WEALD_MAX_GLB_FILES, "each level may need a file");

size_t tree_glb_count(const weald_export_def *export) {
    const bool apart = export->lods && engine_traits(export->engine).lods == LODS_IN_OWN_FILES;
    return apart ? (size_t)tree_asset_level_count(export) : 1;
}

static bool write_file(TreeAsset *asset, GltfPicture tile, const weald_export_def *export,
                       const weald_sink *sink, size_t *bytes, weald_error *error) {
    Gltf gltf;
    gltf_start(&gltf, export, error);
    GltfTreeMaterials materials = {.snow_depth = export->snow_depth};
    if (asset->layout.first_level < IMPOSTOR_LEVEL) {
        gltf_add_tree_materials(&gltf, &materials, asset->tree, asset->skin, tile, "");
    }
    tree_asset_add_meshes(&gltf, asset, &materials);
    NodeList nodes = {0};
    tree_asset_add_nodes(&gltf, asset, &PLACEMENT_AT_ORIGIN, &nodes);
    return asset_finish_file(&gltf, &nodes, sink, bytes);
}

bool tree_glb_write(const TreeDef *def, const weald_export_def *export, const weald_sink *sinks,
                    weald_export_report *report, weald_error *error) {
    Tree tree = {0};
    TreeMaterial skin = {0};
    bool written = tree_build_with_snow(&tree, def, export->triangles, export->snow_depth, error) &&
                   tree_material_paint(&skin, def, export->texture_size, error);
    *report = (weald_export_report){
        .triangles = tree_triangles_with_snow(&tree.levels[0], export->snow_depth),
        .growth = growth_names[def->growth],
    };
    const Name name = name_of_tree(def);
    const size_t files = tree_glb_count(export);
    for (size_t file = 0; written && file < files; file++) {
        TreeAsset asset = {
            .layout = asset_layout(export, name, tree_asset_level_count(export), (int)file, false),
            .tree = &tree,
            .skin = &skin,
            .texture_size = export->texture_size,
            .snow_depth = export->snow_depth,
        };
        written = write_file(&asset, tree_asset_bark_compression(def, export), export, &sinks[file],
                             &report->bytes, error);
    }
    tree_release(&tree);
    tree_material_release(&skin);
    return written;
}
