#include "export/tree_glb.h"

#include "export/gltf_tree.h"
#include "plant/tree_part.h"

#define TEXTURE_SIZE 512
#define NAME "tree" /* of the node and the mesh */

static bool write_file(const Tree *tree, const TreeSkin *skin, const weald_sink *sink,
                       size_t *bytes, weald_error *error) {
    Gltf gltf;
    gltf_start(&gltf, error);
    const TreeMaterials materials = gltf_add_tree_materials(&gltf, tree, skin);
    const int mesh = gltf_add_tree_mesh(&gltf, NAME, &tree->levels[0], &materials);
    const int node = gltf_add_tree_node(&gltf, NAME, mesh, tree);
    gltf_begin(&gltf, GLTF_SCENES);
    gltf_integers(&gltf, "nodes", &node, 1);
    gltf_end(&gltf);
    const bool written = gltf_write(&gltf, sink, bytes);
    gltf_release(&gltf);
    return written;
}

bool tree_glb_write(const TreeDef *def, const weald_sink *sink, weald_export_report *report,
                    weald_error *error) {
    Tree tree = {0};
    TreeSkin skin = {0};
    *report = (weald_export_report){.growth = growth_names[def->growth]};
    const bool written = tree_build(&tree, def, error) &&
                         tree_skin_paint(&skin, def, TEXTURE_SIZE, error) &&
                         write_file(&tree, &skin, sink, &report->bytes, error);
    report->triangles = tree_mesh_triangles(&tree.levels[0]);
    tree_release(&tree);
    tree_skin_release(&skin);
    return written;
}
