#include "api/notes.h"
#include "api/tree_arrays.h"
#include "assets/tree/mesh/tree_mesher.h"
#include "assets/tree/tree_stage.h"

struct weald_tree {
    /* Of weald_tree_grow(). */
    TreeMesher mesher;
    TreeMesh mesh;
    /* Of weald_tree_build(). */
    Tree built;
    TreeMaterial skin;
};

weald_tree *weald_tree_create(weald_error *error) {
    return allocate(1, sizeof(weald_tree), error);
}

static bool check_is_tree(const weald_source *source, weald_error *error) {
    return source->kind == WEALD_KIND_TREE ||
           FAIL(error, "the source is a %s; expected a tree", weald_kind_name(source->kind));
}

bool weald_tree_grow(weald_tree *tree, const weald_source *source, weald_error *error) {
    if (!check_is_tree(source, error)) {
        return false;
    }
    const TreeDef *def = &source->subject.def.tree;
    const TreeDef last = tree_at_last_stage(def);
    if (!tree_mesher_grow(&tree->mesher, &tree->mesh, &last, error) ||
        !tree_mesher_bend(&tree->mesher, &tree->mesh, def, 0, error) ||
        !tree_mesh_to_stage(&tree->mesh, def, error)) {
        tree_mesh_release(&tree->mesh);
        return source_blame(source, error);
    }
    return true;
}

weald_mesh weald_tree_mesh(const weald_tree *tree, weald_tree_part part) {
    return tree_part_arrays(&tree->mesh.parts[part]);
}

bool weald_tree_build(weald_tree *tree, const weald_source *source, size_t triangles,
                      int texture_size, weald_tree_asset *asset, weald_error *error) {
    *asset = (weald_tree_asset){0};
    tree_release(&tree->built);
    tree_material_release(&tree->skin);
    if (!check_is_tree(source, error) || !tree_material_check_size(texture_size, error)) {
        return false;
    }
    if (!tree_build_within(&tree->built, &source->subject.def.tree, triangles, error) ||
        !tree_material_paint(&tree->skin, &source->subject.def.tree, texture_size, error)) {
        return source_blame(source, error);
    }
    notes_on_subject(source);
    *asset = tree_arrays(&tree->built, &tree->skin);
    return true;
}

bool weald_tree_paint(weald_tree *tree, const weald_source *source, weald_tree_part part,
                      int texture_size, weald_material *material, weald_error *error) {
    *material = (weald_material){0};
    tree_material_release(&tree->skin);
    if (!check_is_tree(source, error) || !tree_material_check_size(texture_size, error)) {
        return false;
    }
    if (part != WEALD_PART_BARK && part != WEALD_PART_LEAVES) {
        return FAIL(error, "the part is %d; expected the bark or the leaves", (int)part);
    }
    const TreeDef *def = &source->subject.def.tree;
    tree_material_tint(&tree->skin, def);
    const bool painted = part == WEALD_PART_BARK
                             ? tree_material_paint_bark(&tree->skin, def, texture_size, error)
                             : tree_material_paint_leaves(&tree->skin, def, texture_size, error);
    if (!painted) {
        return source_blame(source, error);
    }
    weald_material materials[WEALD_PART_COUNT] = {0};
    tree_material_arrays(materials, &tree->skin);
    *material = materials[part];
    return true;
}

void weald_tree_destroy(weald_tree *tree) {
    if (tree) {
        tree_mesher_release(&tree->mesher);
        tree_mesh_release(&tree->mesh);
        tree_release(&tree->built);
        tree_material_release(&tree->skin);
        free(tree);
    }
}
