/* The meshes and textures of a world's trees, on the GPU. When the world is
 * revised, the next cache shares all that has the same key. */
#pragma once

#include "render/vegetation/impostors/impostor_pass.h"
#include "render/vegetation/trees/tree_model.h"

typedef struct CachedTree {
    AssetKey key;
    const Tree *tree; /* NULL for one that is not drawn */
    TreeModel coarse; /* the lower levels, which twins share */
    /* The finest level, and the leaves that cast with it. It is two thirds of a tree, and few
     * variants are near at once, so it is loaded only while it is in use. */
    TreeModel fine;
    uint32_t fine_use; /* the last frame that drew that */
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

/* Takes over the finest levels that are loaded, from a cache that is about to be released. */
void tree_cache_inherit(TreeCache *cache, TreeCache *earlier);

/* Call it before a frame draws the variant's finest level. */
bool tree_cache_use_fine(CachedTree *variant, uint32_t frame, weald_error *error);

/* Unloads the finest levels that no frame has drawn for a while. */
void tree_cache_trim(TreeCache *cache, uint32_t frame);

/* Leaves what it shares with `survivor`, which may be NULL. */
void tree_cache_release(TreeCache *cache, const TreeCache *survivor);
