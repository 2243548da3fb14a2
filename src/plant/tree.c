#include "plant/tree.h"

#include <string.h>

#include "plant/tree_measure.h"
#include "plant/tree_mesher.h"
#include "plant/tree_part.h"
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

/* Leaves the full mesh as level 0 where that is within the budget. */
static bool mesh_levels(TreeMesher *mesher, Tree *tree, TreeMesh *full, size_t budget,
                        weald_error *error) {
    const size_t finest = MIN(budget, tree_mesh_triangles(full));
    const bool whole = finest == tree_mesh_triangles(full);
    size_t above = finest;
    for (int level = whole ? 1 : 0; level < TREE_LEVEL_COUNT; level++) {
        const size_t triangles = (size_t)(level_shares[level] * (double)above);
        if (!tree_mesher_reduce(mesher, &tree->levels[level], full, triangles, error)) {
            return false;
        }
        above = level == 0 ? tree_mesh_triangles(&tree->levels[0]) : above;
        if (above > budget) {
            return FAIL(error, "triangles is %zu; this tree needs at least %zu", budget, above);
        }
    }
    if (whole) {
        tree->levels[0] = *full;
        *full = (TreeMesh){0};
    }
    return true;
}

bool tree_build_within(Tree *tree, const TreeDef *def, size_t triangles, weald_error *error) {
    TreeMesher mesher = {0};
    TreeMesh full = {0};
    bool built = tree_mesher_grow(&mesher, &full, def, error) &&
                 mesh_levels(&mesher, tree, &full, triangles > 0 ? triangles : SIZE_MAX, error);
    if (built) {
        tree_measure(tree, &mesher.skeleton);
        built =
            copy_pivots(tree, &mesher.rig, error) && tree_sky_bake(tree, &mesher.skeleton, error);
    }
    tree_mesh_release(&full);
    tree_mesher_release(&mesher);
    if (!built) {
        tree_release(tree);
    }
    return built;
}

bool tree_build(Tree *tree, const TreeDef *def, weald_error *error) {
    return tree_build_within(tree, def, 0, error);
}

void tree_release(Tree *tree) {
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        tree_mesh_release(&tree->levels[level]);
    }
    free(tree->pivots.items);
    *tree = (Tree){0};
}
