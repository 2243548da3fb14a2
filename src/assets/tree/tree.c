#include "assets/tree/tree.h"

#include <string.h>

#include "assets/ez_tree/ez_size.h"
#include "assets/tree/features/features.h"
#include "assets/tree/growth/natural_growth.h"
#include "assets/tree/habit/habit_growth.h"
#include "assets/tree/mesh/tree_reducer.h"
#include "assets/tree/tree_measure.h"
#include "assets/tree/tree_part.h"
#include "assets/tree/tree_sky.h"
#include "assets/tree/tree_stage.h"
#include "assets/tree/trellis.h"

/* The most triangles that each level has, as a share of the finest's. */
static const double level_shares[TREE_LEVEL_COUNT] = {1.0, 0.38, 0.145};
#define MOST_UNSHARED 0.12 /* see triangles_to_share() */

static bool copy_pivots(Tree *tree, const Rig *rig, weald_error *error) {
    if (!ARRAY_RESERVE(&tree->pivots, rig->pivots.count, error)) {
        return false;
    }
    memcpy(tree->pivots.items, rig->pivots.items, rig->pivots.count * sizeof(Vec3));
    tree->pivots.count = rig->pivots.count;
    return true;
}

static bool mesh_lower_levels(TreeReducer *reducer, Tree *tree, size_t finest, weald_error *error) {
    for (int level = 1; level < TREE_LEVEL_COUNT; level++) {
        const size_t triangles = (size_t)(level_shares[level] * (double)finest);
        if (!tree_reducer_next(reducer, &tree->levels[level], triangles, error)) {
            return false;
        }
    }
    return true;
}

/* The triangles of which the lower levels get their shares. What shows only from close up earns
 * them none, unless it is much of what there is to see, as on a stump. */
static size_t triangles_to_share(const TreeMesher *mesher, const TreeMesh *full) {
    if (mesher->skeleton.state != TREE_LIVING) {
        return wood_plan_triangles(&mesher->plan);
    }
    const size_t all = tree_mesh_triangles(full);
    const size_t features = wood_plan_feature_triangles(&mesher->plan, &mesher->skeleton);
    return all - MIN(features, (size_t)(MOST_UNSHARED * (double)all));
}

/* Takes `full` as level 0 where it is within the budget. */
static bool mesh_levels(TreeReducer *reducer, Tree *tree, TreeMesh *full, size_t shared,
                        size_t budget, weald_error *error) {
    if (budget == 0 || budget >= tree_mesh_triangles(full)) {
        const bool meshed = mesh_lower_levels(reducer, tree, shared, error);
        tree->levels[0] = *full;
        *full = (TreeMesh){0};
        return meshed;
    }
    if (budget < tree_reducer_least(reducer)) {
        return FAIL(error, "the budget of triangles is %zu, and this tree needs at least %zu",
                    budget, tree_reducer_least(reducer));
    }
    return tree_reducer_next(reducer, &tree->levels[0], budget, error) &&
           mesh_lower_levels(reducer, tree, tree_mesh_triangles(&tree->levels[0]), error);
}

/* A tree is kept for long, so its arrays give back what they grew by and did not need. */
static void shrink_levels(Tree *tree) {
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int part = 0; part < WEALD_PART_COUNT; part++) {
            ARRAY_SHRINK(&tree->levels[level].parts[part].vertices);
            ARRAY_SHRINK(&tree->levels[level].parts[part].indices);
        }
    }
}

static TreeRoom room_of(const Tree *tree) {
    const float along_x = MAX(-tree->low.x, tree->high.x);
    const float along_z = MAX(-tree->low.z, tree->high.z);
    return (TreeRoom){tree->high.y, MAX(MAX(along_x, along_z), tree->crown_radius),
                      tree->crown_radius, tree->foot_radius, tree->half_length};
}

bool tree_build_within(Tree *tree, const TreeDef *def, size_t triangles, weald_error *error) {
    TreeMesher mesher = {0};
    TreeReducer reducer = {0};
    TreeMesh full = {0};
    const TreeDef last = tree_at_last_stage(def);
    bool built = tree_mesher_grow(&mesher, &full, &last, error);
    const size_t shared = built ? triangles_to_share(&mesher, &full) : 0;
    built = built && tree_reducer_start(&reducer, &mesher, &full, error) &&
            mesh_levels(&reducer, tree, &full, shared, triangles, error) &&
            tree_mesher_bend(&mesher, &tree->levels[0], def, triangles, error);
    if (built) {
        shrink_levels(tree);
        tree_measure(tree, &mesher.skeleton);
        tree->room = room_of(tree);
        built = copy_pivots(tree, &mesher.rig, error) &&
                tree_sky_bake(tree, &mesher.skeleton, error) && tree_to_stage(tree, def, error);
    }
    tree_mesh_release(&full);
    tree_reducer_release(&reducer);
    tree_mesher_release(&mesher);
    if (!built) {
        tree_release(tree);
    }
    return built;
}

bool tree_build(Tree *tree, const TreeDef *def, weald_error *error) {
    return tree_build_within(tree, def, 0, error);
}

double tree_most_vertices(const TreeDef *stage) {
    const TreeDef last = tree_at_last_stage(stage);
    const TreeDef *def = &last;
    double vertices = trellis_vertices(&def->trellis);
    if (def->growth == GROWTH_NATURAL) {
        vertices += natural_most_vertices(def);
    } else if (growth_is_habit(def->growth)) {
        vertices += habit_most_vertices(def);
    } else {
        EzSize size = {0};
        weald_error ignored;
        vertices = ez_size(&size, def, &ignored) ? vertices + (double)size.vertices : 0;
    }
    const bool grows = vertices > 0 && vertices <= TREE_VERTEX_LIMIT;
    return grows ? vertices + features_most_vertices(def) : 0;
}

void tree_release(Tree *tree) {
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        tree_mesh_release(&tree->levels[level]);
    }
    free(tree->pivots.items);
    *tree = (Tree){0};
}
