/* What a tree is covered with: its pictures, and how each part is coloured. */
#pragma once

#include "assets/textures/image.h"
#include "assets/tree/tree_def.h"

/* Tints are linear, and multiply the pictures. Starts as all zeros. */
typedef struct TreeMaterial {
    Image bark;                        /* sRGB; one white pixel without has_bark */
    Image bark_normal;                 /* one flat pixel without has_bark_normal */
    Image bare_wood, bare_wood_normal; /* the same for every tree */
    Image leaves;                      /* sRGB, with alpha */
    bool has_bark, has_bark_normal;
    Vec3 bark_tint, leaf_tint, trellis_color;
    float alpha_cutoff;
    float bareness; /* of `leaves`; see tree_bareness() */
} TreeMaterial;

#define TREE_PAINTED_SIZE 512 /* pixels */
/* That size for painted pictures, twice it for fine needles, and up to 2048 for a user's. */
#define TREE_TEXTURE_SIZE_AUTO 0

/* Refuses a `size` that tree_material_paint() must not be given. */
bool tree_material_check_size(int size, weald_error *error);

/* Painted pictures are `size` pixels square, and a user's are shrunk to fit in that.
 * The result is of the tree's own season, and does not depend on its seed. */
bool tree_material_paint(TreeMaterial *skin, const TreeDef *def, int size, weald_error *error);

/* Its two halves, which set only their own pictures. Release `skin` even after a failure. */
bool tree_material_paint_bark(TreeMaterial *skin, const TreeDef *def, int size, weald_error *error);
bool tree_material_paint_leaves(TreeMaterial *skin, const TreeDef *def, int size,
                                weald_error *error);

/* The side of a painted picture of its leaves, where the size is left to Weald. */
int tree_material_leaves_size(const TreeDef *def);

/* A picture of leaves at the usual size. Fine needles are painted at twice that. */
static inline const Image *tree_leaves_of_usual_size(const Image *leaves) {
    return leaves->half && leaves->width > TREE_PAINTED_SIZE ? leaves->half : leaves;
}

/* Sets all but the pictures. */
void tree_material_tint(TreeMaterial *skin, const TreeDef *def);

void tree_material_release(TreeMaterial *skin);
