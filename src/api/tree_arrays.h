/* A tree as the public API shows it. Nothing is copied: the results point into what is given. */
#pragma once

#include "assets/tree/tree.h"
#include "assets/tree/tree_material.h"

weald_mesh tree_part_arrays(const TreePart *part);

weald_tree_asset tree_arrays(const Tree *tree, const TreeMaterial *skin);
