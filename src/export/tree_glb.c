#include "export/tree_glb.h"

#include <assert.h>

#include "export/tree_asset.h"
#include "paint/species.h"
#include "plant/tree_part.h"

static_assert(TREE_LEVEL_COUNT <= WEALD_MAX_GLB_FILES, "each level may need a file");

size_t tree_glb_count(const weald_export_def *export) {
    const bool apart = export->lods && engine_traits(export->engine).lods == LODS_IN_OWN_FILES;
    return apart ? TREE_LEVEL_COUNT : 1;
}

/* Whoever brings their own bark or asks for a size cares more for the pictures than the bytes. */
static GltfPicture bark_compression(const TreeDef *def, const weald_export_def *export) {
    const bool is_chosen = export->texture_size || def->bark.image || def->bark.normal_image;
    return is_chosen ? GLTF_FINE_TILE : GLTF_SMALL_TILE;
}

static bool write_file(TreeAsset *asset, const TreeSkin *skin, GltfPicture tile,
                       const weald_sink *sink, size_t *bytes, weald_error *error) {
    Gltf gltf;
    gltf_start(&gltf, error);
    const TreeMaterials materials = gltf_add_tree_materials(&gltf, asset->tree, skin, tile);
    tree_asset_add_meshes(&gltf, asset, &materials);
    const TreeNodes nodes = tree_asset_add_nodes(&gltf, asset);
    gltf_begin(&gltf, GLTF_SCENES);
    gltf_integers(&gltf, "nodes", nodes.items, nodes.count);
    gltf_end(&gltf);
    const bool written = gltf_write(&gltf, sink, bytes);
    gltf_release(&gltf);
    return written;
}

bool tree_glb_write(const TreeDef *def, const weald_export_def *export, const weald_sink *sinks,
                    weald_export_report *report, weald_error *error) {
    Tree tree = {0};
    TreeSkin skin = {0};
    bool written = tree_build_within(&tree, def, export->triangles, error) &&
                   tree_skin_paint(&skin, def, export->texture_size, error);
    *report = (weald_export_report){
        .triangles = tree_mesh_triangles(&tree.levels[0]),
        .growth = growth_names[def->growth],
    };
    const size_t files = tree_glb_count(export);
    for (size_t file = 0; written && file < files; file++) {
        TreeAsset asset = {
            /* Not a file's name: the same settings give the same bytes, wherever they are kept. */
            .name = species_names[def->leaves.type],
            .tree = &tree,
            .engine = engine_traits(export->engine),
            .first_level = (int)file,
            .level_count = export->lods && files == 1 ? TREE_LEVEL_COUNT : 1,
        };
        size_t bytes = 0;
        written =
            write_file(&asset, &skin, bark_compression(def, export), &sinks[file], &bytes, error);
        report->bytes += bytes;
    }
    tree_release(&tree);
    tree_skin_release(&skin);
    return written;
}
