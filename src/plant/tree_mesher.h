/* Grows a tree's skeleton and meshes it at any detail. It keeps its memory from one tree to the
 * next, and starts as all zeros. */
#pragma once

#include "plant/rig.h"
#include "plant/tree.h"
#include "plant/wood_plan.h"

typedef struct TreeMesher {
    Skeleton skeleton;
    Rig rig;
    WoodPlan plan;
    bool flat_bark;
} TreeMesher;

/* Grows a tree, and fills `mesh` with it at full detail, in place of what it held. */
bool tree_mesher_grow(TreeMesher *mesher, TreeMesh *mesh, const TreeDef *def, weald_error *error);

/* Fills `mesh` with the tree last grown, whose mesh is `full`, in at most so many
 * triangles. Only a tree that is little more than a trunk cannot be made that small. */
bool tree_mesher_reduce(TreeMesher *mesher, TreeMesh *mesh, const TreeMesh *full, size_t triangles,
                        weald_error *error);

void tree_mesher_release(TreeMesher *mesher);

void tree_mesh_release(TreeMesh *mesh);
