/* A tree in a glTF file, laid out for one engine. Its meshes are added once, and any number of
 * nodes may then show them. */
#pragma once

#include "export/engine.h"
#include "export/gltf_tree.h"

typedef struct TreeAsset {
    /* The caller sets these. */
    const char *name; /* under NAME_SIZE bytes */
    const Tree *tree;
    EngineTraits engine;
    int first_level, level_count; /* those that this file holds */

    int meshes[TREE_LEVEL_COUNT]; /* by level */
    int hull;                     /* a mesh, or GLTF_NONE */
} TreeAsset;

/* Nodes for a scene, or for a parent that puts the tree in its place. */
typedef struct TreeNodes {
    int items[TREE_LEVEL_COUNT + 1];
    size_t count;
} TreeNodes;

void tree_asset_add_meshes(Gltf *gltf, TreeAsset *asset, const TreeMaterials *materials);

/* Adds one tree at the origin. */
TreeNodes tree_asset_add_nodes(Gltf *gltf, const TreeAsset *asset);
