/* The meshes, textures and impostor pictures of a world's trees, on the GPU. When the world is
 * revised, the next cache shares all that has the same key. */
#pragma once

#include "render/vegetation/impostors/impostor_pass.h"

typedef struct CachedTree {
    AssetKey key;
    const Tree *tree;     /* NULL for one that is not drawn */
    ImpostorPart unbaked; /* the first part of its impostor that is not baked */
    TreeModel model;
    const TreeTextures *textures;
} CachedTree;

typedef struct CachedSkin {
    AssetKey key;
    TreeTextures textures;
} CachedSkin;

/* Starts as all zeros. */
typedef struct TreeCache {
    CachedSkin *skins; /* by layer */
    size_t layer_count;
    CachedTree variants[MAX_TREE_VARIANTS]; /* by layer of the impostors' atlas */
    int variant_count;
    GLuint atlas; /* the colour texture that their impostors are baked into */
} TreeCache;

/* Loads the trees that `impostors` stand for. `earlier` may be NULL, and its layers must still
 * exist. Release it even after a failure. */
bool tree_cache_create(TreeCache *cache, const ImpostorPass *impostors, const Quality *quality,
                       const TreeCache *earlier, weald_error *error);

/* Bakes one part of each impostor that is due for it. */
void tree_cache_bake(TreeCache *cache, ImpostorPass *impostors, Frame *frame, ImpostorPart part);

/* Leaves what it shares with `survivor`, which may be NULL. */
void tree_cache_release(TreeCache *cache, const TreeCache *survivor);
