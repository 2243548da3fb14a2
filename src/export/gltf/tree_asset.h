/* A tree or a prop in a glTF file, laid out for one engine. Its meshes are added once, and any
 * number of nodes may then show them. */
#pragma once

#include "export/gltf/engine.h"
#include "export/gltf/gltf_tree.h"
#include "export/gltf/writer/gltf_node.h"

typedef struct TreeAsset {
    /* The caller sets these. */
    const char *name;
    const Tree *tree; /* one of these two is NULL */
    const Prop *prop;
    EngineTraits engine;
    int first_level, level_count; /* those that this file holds */

    int meshes[TREE_LEVEL_COUNT]; /* by level */
    int hull;                     /* a mesh, or GLTF_NONE */
} TreeAsset;

void tree_asset_add_meshes(Gltf *gltf, TreeAsset *asset, const GltfTreeMaterials *materials);

void tree_asset_add_prop_meshes(Gltf *gltf, TreeAsset *asset, int material);

/* Adds the nodes of one tree or one batch, and appends those that need a parent to `nodes`. */
void tree_asset_add_nodes(Gltf *gltf, const TreeAsset *asset, const Placement *placement,
                          NodeList *nodes);

/* How a tree's bark is compressed. */
GltfPicture tree_asset_bark_compression(const TreeDef *def, const weald_export_def *export);
