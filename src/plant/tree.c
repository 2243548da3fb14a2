#include "plant/tree.h"

#include <string.h>

#include "plant/tree_measure.h"
#include "plant/tree_mesher.h"
#include "plant/tree_sky.h"

/* The most triangles that each level has, as a share of the finest's. */
static const double level_shares[TREE_LEVEL_COUNT] = {1.0, 0.36, 0.12};

static bool copy_pivots(Tree *tree, const Rig *rig, weald_error *error) {
    if (!ARRAY_RESERVE(&tree->pivots, rig->pivots.count, error)) {
        return false;
    }
    memcpy(tree->pivots.items, rig->pivots.items, rig->pivots.count * sizeof(Vec3));
    tree->pivots.count = rig->pivots.count;
    return true;
}

static bool build_with(TreeMesher *mesher, Tree *tree, const TreeDef *def, weald_error *error) {
    if (!tree_mesher_grow(mesher, &tree->levels[0], def, error)) {
        return false;
    }
    for (int level = 1; level < TREE_LEVEL_COUNT; level++) {
        if (!tree_mesher_reduce(mesher, &tree->levels[level], &tree->levels[0], level_shares[level],
                                error)) {
            return false;
        }
    }
    tree_measure(tree, &mesher->skeleton);
    return copy_pivots(tree, &mesher->rig, error) && tree_sky_bake(tree, &mesher->skeleton, error);
}

bool tree_build(Tree *tree, const TreeDef *def, weald_error *error) {
    TreeMesher mesher = {0};
    const bool built = build_with(&mesher, tree, def, error);
    tree_mesher_release(&mesher);
    if (!built) {
        tree_release(tree);
    }
    return built;
}

void tree_release(Tree *tree) {
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        tree_mesh_release(&tree->levels[level]);
    }
    free(tree->pivots.items);
    *tree = (Tree){0};
}
