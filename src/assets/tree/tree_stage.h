/* One tree at each stage of its life. Trees that are grown at two ages share few of their twigs. So
 * one with a `finalAge` is grown at that age, and its meshes are then taken back to its `age`. They
 * keep their triangles, and change smoothly. */
#pragma once

#include "assets/tree/tree.h"

static inline bool tree_is_at_earlier_stage(const TreeDef *def) {
    return !growth_is_ez_tree(def->growth) && is_set(def->final_age) && def->age < def->final_age;
}

/* A shallow copy, with the `age` at which to grow it. */
TreeDef tree_at_last_stage(const TreeDef *def);

/* These take what was grown from that back to the `age` of `def`. */
bool tree_mesh_to_stage(TreeMesh *mesh, const TreeDef *def, weald_error *error);
bool tree_to_stage(Tree *tree, const TreeDef *def, weald_error *error);
