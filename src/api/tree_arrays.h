/* A tree as the public API shows it. Nothing is copied: the results point into what is given. */
#pragma once

#include "assets/impostor/impostor.h"
#include "assets/tree/tree.h"
#include "assets/tree/tree_material.h"

weald_mesh tree_part_arrays(const TreePart *part);

/* `materials` start as zeros. */
void tree_material_arrays(weald_material materials[WEALD_PART_COUNT], const TreeMaterial *skin);

weald_tree_asset tree_arrays(const Tree *tree, const TreeMaterial *skin);
weald_impostor impostor_arrays(const Impostor *impostor);

/* The other way, for what an impostor is baked from. The results borrow the asset's arrays, so they
 * must be neither changed nor released. */
Tree tree_from_arrays(const weald_tree_asset *asset);
TreeMaterial tree_material_from_arrays(const weald_tree_asset *asset);
