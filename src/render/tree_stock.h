/* The meshes, textures and impostor pictures of a world's trees, on the GPU. When the world is
 * revised, the next stock shares all that has not changed. */
#pragma once

#include "render/impostor_pass.h"

typedef struct StockTree {
    const Tree *tree;     /* NULL for one that is not drawn */
    ImpostorPart unbaked; /* the first part of its impostor that is not baked */
    TreeModel model;
    const SkinTextures *textures;
} StockTree;

/* Starts as all zeros. */
typedef struct TreeStock {
    SkinTextures *textures; /* by layer */
    size_t layer_count;
    StockTree variants[MAX_TREE_VARIANTS]; /* by layer of the impostors' atlas */
    int variant_count;
    GLuint atlas; /* the colour texture that their impostors are baked into */
} TreeStock;

/* Loads the trees that `impostors` stand for. `earlier` may be NULL, and its layers must still
 * exist. Release it even after a failure. */
bool tree_stock_create(TreeStock *stock, const ImpostorPass *impostors, const Quality *quality,
                       const TreeStock *earlier, weald_error *error);

/* Bakes one part of each impostor that is due for it. */
void tree_stock_bake(TreeStock *stock, ImpostorPass *impostors, Frame *frame, ImpostorPart part);

/* Leaves what it shares with `survivor`, which may be NULL. */
void tree_stock_release(TreeStock *stock, const TreeStock *survivor);
