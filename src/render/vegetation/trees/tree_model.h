/* A grown tree and its skin, on the GPU. */
#pragma once

#include "assets/tree/tree.h"
#include "assets/tree/tree_material.h"
#include "render/meshes/mesh_set.h"

/* Some of a tree's meshes. Those that it does not hold have empty ranges. */
typedef struct TreeModel {
    Geometry geometry; /* all zeros until it is loaded */
    GLuint edges;      /* 0 until a wireframe needs it; see frame_draw_edges() */
    IndexRange ranges[TREE_LEVEL_COUNT][WEALD_PART_COUNT];
} TreeModel;

typedef struct TreeTextures {
    const TreeMaterial *skin;
    GLuint bark, bark_normal, bare_wood, bare_wood_normal, leaves;
    bool needled;
} TreeTextures;

/* Each set has a bit for every level of detail that it is to hold. */
TreeModel tree_model_plan(const Tree *tree, unsigned wood_levels, unsigned leaf_levels);
bool tree_model_load(TreeModel *model, const Tree *tree, weald_error *error);
bool tree_model_add_edges(TreeModel *model, const Tree *tree, weald_error *error);

/* It keeps its plan, and can be loaded again. */
void tree_model_unload(TreeModel *model);

/* A picture for leaf cards. */
bool tree_cutout_create(GLuint *texture, const Image *image, float cutoff, const Quality *quality,
                        weald_error *error);

/* It leaves `textures->skin`, which gives the tints, for the caller to set. */
bool tree_textures_create(TreeTextures *textures, const TreeMaterial *skin, const Quality *quality,
                          weald_error *error);
void tree_textures_release(TreeTextures *textures);

MeshMaterial tree_part_material(const TreeTextures *textures, weald_tree_part part);
