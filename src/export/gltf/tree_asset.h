/* A tree or a prop in a glTF file, laid out for one engine. Its meshes are added once, and any
 * number of nodes may then show them. */
#pragma once

#include "export/gltf/engine.h"
#include "export/gltf/gltf_tree.h"
#include "export/gltf/writer/gltf_node.h"

#define IMPOSTOR_LEVEL TREE_LEVEL_COUNT /* it comes after the meshes */

typedef struct TreeAsset {
    /* The caller sets these. */
    const char *name;
    const Tree *tree; /* one of these two is NULL */
    const Prop *prop;
    EngineTraits engine;
    int first_level, level_count; /* those that this file holds */
    /* And these, if the levels reach IMPOSTOR_LEVEL. */
    const TreeMaterial *skin;
    int texture_size;
    bool is_in_a_wood; /* its impostor's material then has the asset's name */

    int meshes[IMPOSTOR_LEVEL + 1]; /* by level */
    ImpostorSize impostor_size;
    int hull; /* a mesh, or GLTF_NONE */
} TreeAsset;

/* How many levels a tree has in an export, over all its files. */
int tree_asset_level_count(const weald_export_def *export);

/* `materials` is not read for a file that holds only the impostor. */
void tree_asset_add_meshes(Gltf *gltf, TreeAsset *asset, const GltfTreeMaterials *materials);

void tree_asset_add_prop_meshes(Gltf *gltf, TreeAsset *asset, int material);

/* Writes into the open object what the extras of the asset's first mesh hold. */
void tree_asset_write_members(Gltf *gltf, const TreeAsset *asset);

/* Adds the nodes of one tree or one batch, and appends those that need a parent to `nodes`. */
void tree_asset_add_nodes(Gltf *gltf, const TreeAsset *asset, const Placement *placement,
                          NodeList *nodes);

/* How a tree's bark is compressed. */
GltfPicture tree_asset_bark_compression(const TreeDef *def, const weald_export_def *export);
