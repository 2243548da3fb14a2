/* Grows a tree's skeleton and meshes it at full detail. It keeps its memory from one tree to the
 * next, and starts as all zeros. */
#pragma once

#include "assets/tree/mesh/appendage/appendage_mesh.h"
#include "assets/tree/mesh/wood_plan.h"
#include "assets/tree/rig.h"
#include "assets/tree/tree.h"

typedef struct TreeMesher {
    Skeleton skeleton;
    Rig rig;
    WoodPlan plan;
    AppendageStyle appendages;
    bool flat_bark;
    float bark_aspect;    /* its picture's width over its height */
    size_t unpruned_wood; /* the triangles that a pruned tree's wood had */
} TreeMesher;

/* Grows, rigs and prunes the skeleton, and meshes nothing. */
bool tree_mesher_plan(TreeMesher *mesher, const TreeDef *def, weald_error *error);

/* Grows a tree, and fills `mesh` with it at full detail, in place of what it held. */
bool tree_mesher_grow(TreeMesher *mesher, TreeMesh *mesh, const TreeDef *def, weald_error *error);

/* Fills all but the leaves of `mesh` by the mesher's plan. `skeleton` is the mesher's own, or
 * differs from it only in its radii. */
bool tree_mesher_wood(const TreeMesher *mesher, TreeMesh *mesh, const Skeleton *skeleton,
                      weald_error *error);

/* Bends the cards of the finest level, within a budget of triangles; 0 is none. The lower levels
 * are made from flat cards, so this comes after them. */
bool tree_mesher_bend(const TreeMesher *mesher, TreeMesh *finest, const TreeDef *def, size_t budget,
                      weald_error *error);

void tree_mesher_release(TreeMesher *mesher);

void tree_mesh_release(TreeMesh *mesh);
