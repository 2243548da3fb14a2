#include "api/source.h"
#include "plant/tree_mesher.h"

struct weald_tree {
    TreeMesher mesher;
    TreeMesh mesh;
};

weald_tree *weald_tree_create(weald_error *error) {
    return allocate(1, sizeof(weald_tree), error);
}

bool weald_tree_grow(weald_tree *tree, const weald_source *source, weald_error *error) {
    if (source->kind != WEALD_KIND_TREE) {
        return FAIL(error, "the source is a scene; expected a tree");
    }
    if (!tree_mesher_grow(&tree->mesher, &tree->mesh, &source->tree, error)) {
        tree_mesh_release(&tree->mesh);
        return source_blame(source, error);
    }
    return true;
}

weald_mesh weald_tree_mesh(const weald_tree *tree, weald_tree_part part) {
    const TreePart *own = &tree->mesh.parts[part];
    return (weald_mesh){
        .vertices = own->vertices.items,
        .vertex_count = own->vertices.count,
        .indices = own->indices.items,
        .index_count = own->indices.count,
    };
}

void weald_tree_destroy(weald_tree *tree) {
    if (tree) {
        tree_mesher_release(&tree->mesher);
        tree_mesh_release(&tree->mesh);
        free(tree);
    }
}
