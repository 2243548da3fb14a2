/* The meshes and textures of a world's trees, on the GPU. When the world is
 * revised, the next cache shares all that has the same key. */
#pragma once

#include "render/vegetation/impostors/impostor_pass.h"
#include "render/vegetation/trees/tree_model.h"

typedef struct CachedTree {
    AssetKey key;
    const Tree *tree; /* NULL for one that is not drawn */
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
    CachedTree variants[MAX_TREE_VARIANTS];      /* by layer of the impostors' atlas */
    ImpostorSubject subjects[MAX_TREE_VARIANTS]; /* likewise */
    int variant_count;
} TreeCache;

/* Loads the trees that `impostors` stand for. `earlier` may be NULL, and its layers must still
 * exist. Release it even after a failure. */
bool tree_cache_create(TreeCache *cache, const ImpostorPass *impostors, const Quality *quality,
                       const TreeCache *earlier, weald_error *error);

/* Leaves what it shares with `survivor`, which may be NULL. */
void tree_cache_release(TreeCache *cache, const TreeCache *survivor);
