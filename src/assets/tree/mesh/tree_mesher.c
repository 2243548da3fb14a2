#include "assets/tree/mesh/tree_mesher.h"

#include "assets/ez_tree/ez_growth.h"
#include "assets/tree/features/features.h"
#include "assets/tree/growth/natural_growth.h"
#include "assets/tree/habit/habit_growth.h"
#include "assets/tree/mesh/card_bend.h"
#include "assets/tree/mesh/card_mesh.h"
#include "assets/tree/mesh/picture_fit.h"
#include "assets/tree/mesh/wood_mesh.h"
#include "assets/tree/pruning.h"
#include "assets/tree/tree_part.h"
#include "assets/tree/trellis.h"
#include "base/hash.h"

/* The most triangles that bent cards add to the finest level, as a share of it. */
#define BENDING_SHARE 0.15

static bool grow_by_rule(Skeleton *skeleton, const TreeDef *def, weald_error *error) {
    if (growth_is_ez_tree(def->growth)) {
        return ez_grow(skeleton, def, error);
    }
    return growth_is_habit(def->growth) ? habit_grow(skeleton, def, error)
                                        : natural_grow(skeleton, def, error);
}

static bool grow_skeleton(Skeleton *skeleton, const TreeDef *def, weald_error *error) {
    skeleton_clear(skeleton);
    skeleton->seed = hash_seed(def->seed);
    skeleton->strips = tree_def_strips(def);
    skeleton->moss = def->bark.textured ? (float)def->bark.moss : 0.0f;
    skeleton->cards_per_sprig = def->leaves.billboard == BILLBOARD_DOUBLE ? 2 : 1;
    const bool grown = grow_by_rule(skeleton, def, error);
    return grown && trellis_add_rods(skeleton, &def->trellis, error) &&
           skeleton_fit(skeleton, def->height, error) &&
           (!skeleton->natural || features_add(skeleton, def, error));
}

bool tree_mesher_wood(const TreeMesher *mesher, TreeMesh *mesh, const Skeleton *skeleton,
                      weald_error *error) {
    if (!wood_mesh(mesh, skeleton, &mesher->rig, &mesher->plan, error)) {
        return false;
    }
    if (mesher->bark_aspect != 1.0f) {
        picture_fit_bark(&mesh->parts[WEALD_PART_BARK], mesher->bark_aspect);
    }
    return !mesher->flat_bark || (wood_mesh_facet(&mesh->parts[WEALD_PART_BARK], error) &&
                                  wood_mesh_facet(&mesh->parts[WEALD_PART_BARE_WOOD], error));
}

static bool mesh_leaves(const TreeMesher *mesher, TreePart *cards, const LeavesDef *leaves,
                        weald_error *error) {
    if (skeleton_has_appendages(&mesher->skeleton)) {
        return appendage_mesh(cards, &mesher->skeleton, &mesher->rig, &mesher->appendages, SIZE_MAX,
                              error);
    }
    if (!card_mesh(cards, &mesher->skeleton, &mesher->rig, leaves->rounded_normals, error)) {
        return false;
    }
    if (leaves->image) {
        picture_fit_cards(cards, picture_aspect(leaves->image));
    }
    return true;
}

bool tree_mesher_plan(TreeMesher *mesher, const TreeDef *def, weald_error *error) {
    Skeleton *skeleton = &mesher->skeleton;
    if (!grow_skeleton(skeleton, def, error) || !rig_build(&mesher->rig, skeleton, error) ||
        !wood_plan_full(&mesher->plan, skeleton, error)) {
        return false;
    }
    if (!tree_is_pruned(def)) {
        return true;
    }
    mesher->unpruned_wood = wood_plan_triangles(&mesher->plan);
    prune_wood(skeleton, &mesher->rig, def);
    return wood_plan_full(&mesher->plan, skeleton, error);
}

bool tree_mesher_grow(TreeMesher *mesher, TreeMesh *mesh, const TreeDef *def, weald_error *error) {
    TreePart *cards = &mesh->parts[WEALD_PART_LEAVES];
    mesher->appendages = habit_appendage_style(def);
    mesher->flat_bark = def->bark.flat_shading;
    mesher->bark_aspect = def->bark.image ? picture_aspect(def->bark.image) : 1.0f;
    return tree_mesher_plan(mesher, def, error) &&
           tree_mesher_wood(mesher, mesh, &mesher->skeleton, error) &&
           mesh_leaves(mesher, cards, &def->leaves, error) &&
           (!tree_is_pruned(def) || prune_cards(cards, &mesher->skeleton, error));
}

/* How a card bends depends on its rank among them all, so those that have gone are ranked too. */
static bool bend_as_unpruned(const TreeMesher *mesher, TreePart *cards, const TreeDef *def,
                             weald_error *error) {
    if (!mesh_leaves(mesher, cards, &def->leaves, error)) {
        return false;
    }
    const size_t flat = mesher->unpruned_wood + cards->indices.count / 3;
    return card_bend(cards, (float)def->leaves.cup, (size_t)(BENDING_SHARE * (double)flat),
                     error) &&
           prune_cards(cards, &mesher->skeleton, error);
}

bool tree_mesher_bend(const TreeMesher *mesher, TreeMesh *finest, const TreeDef *def, size_t budget,
                      weald_error *error) {
    TreePart *cards = &finest->parts[WEALD_PART_LEAVES];
    if (def->growth != GROWTH_NATURAL && def->growth != GROWTH_CANE) {
        return true;
    }
    if (tree_is_pruned(def) && budget == 0) {
        return bend_as_unpruned(mesher, cards, def, error);
    }
    const size_t flat = tree_mesh_triangles(finest);
    const size_t wanted = (size_t)(BENDING_SHARE * (double)flat);
    const size_t spare = budget > 0 ? MIN(wanted, budget - MIN(flat, budget)) : wanted;
    return card_bend(cards, (float)def->leaves.cup, spare, error);
}

void tree_mesher_release(TreeMesher *mesher) {
    skeleton_release(&mesher->skeleton);
    rig_release(&mesher->rig);
    wood_plan_release(&mesher->plan);
}

void tree_mesh_release(TreeMesh *mesh) {
    for (int part = 0; part < WEALD_PART_COUNT; part++) {
        free(mesh->parts[part].vertices.items);
        free(mesh->parts[part].indices.items);
    }
    *mesh = (TreeMesh){0};
}
