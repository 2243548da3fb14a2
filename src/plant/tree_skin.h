/* What a tree is covered with: its pictures, and how each part is coloured. */
#pragma once

#include "paint/image.h"
#include "plant/tree_def.h"

/* Tints are linear, and multiply the pictures. Starts as all zeros. */
typedef struct TreeSkin {
    Image bark;        /* sRGB; one white pixel where the bark is not textured */
    Image bark_normal; /* one flat pixel where the bark is not textured */
    Image leaves;      /* sRGB, with alpha */
    Vec3 bark_tint, leaf_tint, trellis_color;
    float alpha_cutoff;
} TreeSkin;

/* Painted pictures are `size` pixels square. The result does not depend on the tree's seed. */
bool tree_skin_paint(TreeSkin *skin, const TreeDef *def, int size, weald_error *error);

void tree_skin_release(TreeSkin *skin);
