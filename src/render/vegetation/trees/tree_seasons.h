/* What the tree pass needs to draw any season. It is made when a frame first leaves summer, and
 * from then on a change of season only fills a small table again. */
#pragma once

#include "assets/tree/tree_season.h"
#include "render/vegetation/trees/tree_cache.h"

typedef struct SeasonSkin {
    AssetKey key; /* of its CachedSkin; those with the same one share their pictures */
    GLuint maps[SPRIG_LAYER_COUNT]; /* 0 for each that it lacks */
    TreeMaterial bare;              /* for its impostors; it owns only `leaves` */
} SeasonSkin;

/* Starts as all zeros. */
typedef struct TreeSeasons {
    SeasonSkin *skins; /* by layer */
    size_t layer_count;
    GLuint table;          /* see leaf_season.glsl */
    uint64_t table_digest; /* of what that holds */
    GLuint nothing;        /* one transparent texel */
    ImpostorSubject bare_subjects[MAX_TREE_VARIANTS];
    ImpostorAtlas bare_atlas;
    bool has_bare; /* whether any tree has lost leaves in this frame */
} TreeSeasons;

/* Shares what it can with `earlier`, which may be NULL. Release it even after a failure. */
bool tree_seasons_create(TreeSeasons *seasons, const TreeCache *cache, const Frame *frame,
                         const TreeSeasons *earlier, weald_error *error);

/* Brings it to the frame's season, with so many rows of views in the impostors of bare trees. */
bool tree_seasons_update(TreeSeasons *seasons, const TreeCache *cache, const Frame *frame, int rows,
                         weald_error *error);

/* Makes the material of a layer's leaves follow the season, if they have any. */
void tree_seasons_dress(const TreeSeasons *seasons, size_t layer, MeshMaterial *leaves);

/* Leaves what it shares with `survivor`, which may be NULL. */
void tree_seasons_release(TreeSeasons *seasons, const TreeSeasons *survivor);
