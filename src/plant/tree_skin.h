/* What a tree is covered with: its pictures, and how each part is coloured. */
#pragma once

#include "paint/image.h"
#include "plant/tree_def.h"

/* Tints are linear, and multiply the pictures. Starts as all zeros. */
typedef struct TreeSkin {
    Image bark;        /* sRGB; one white pixel without has_bark */
    Image bark_normal; /* one flat pixel without has_bark_normal */
    Image leaves;      /* sRGB, with alpha */
    bool has_bark, has_bark_normal;
    Vec3 bark_tint, leaf_tint, trellis_color;
    float alpha_cutoff;
} TreeSkin;

#define SKIN_USUAL_SIZE 0 /* 512 pixels for painted pictures, and up to 2048 for a user's */

/* Refuses a `size` that tree_skin_paint() must not be given. */
bool tree_skin_check_size(int size, weald_error *error);

/* Painted pictures are `size` pixels square, and a user's are shrunk to fit in that.
 * The result does not depend on the tree's seed. */
bool tree_skin_paint(TreeSkin *skin, const TreeDef *def, int size, weald_error *error);

/* Sets all but the pictures. */
void tree_skin_tint(TreeSkin *skin, const TreeDef *def);

void tree_skin_release(TreeSkin *skin);
