/* A grown tree and its skin, on the GPU. */
#pragma once

#include "assets/tree/tree.h"
#include "assets/tree/tree_material.h"
#include "render/frame/frame.h"

/* One tree as tree.vert reads it. */
typedef struct TreeInstance {
    Vec3 foot; /* from the eye */
    float scale;
    float turn[4];    /* a quaternion */
    float lean[2];    /* radians that the wind bends its top toward +X and +Z */
    float limb_clock; /* radians */
    float stir;       /* how hard limbs and leaves move; 1 in a gale */
    float height;     /* before scaling, m */
    float hue;        /* -1 to 1: its own shade of green */
    float cards[2];   /* each card has a chance, 0 to 1, and is drawn if that is in this range */
} TreeInstance;

typedef struct TreeModel {
    Geometry geometry;
    GLuint edges; /* 0 until a wireframe needs it; see frame_draw_edges() */
    IndexRange ranges[TREE_LEVEL_COUNT][WEALD_PART_COUNT];
} TreeModel;

typedef struct TreeTextures {
    const TreeMaterial *skin;
    GLuint bark, bark_normal, leaves;
} TreeTextures;

bool tree_model_create(TreeModel *model, const Tree *tree, weald_error *error);
bool tree_model_add_edges(TreeModel *model, const Tree *tree, weald_error *error);
void tree_model_release(TreeModel *model);

/* `skin` must outlive the textures. */
bool tree_textures_create(TreeTextures *textures, const TreeMaterial *skin, const Quality *quality,
                          weald_error *error);
void tree_textures_release(TreeTextures *textures);

/* Readies the program and textures for drawing one part. */
void tree_textures_use(const TreeTextures *textures, const Frame *frame, ProgramId program,
                       weald_tree_part part);
