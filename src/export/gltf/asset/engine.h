/* What each engine's importer wants of a GLB. docs/engines.md gives the reasons. */
#pragma once

#include <weald/weald.h>

/* Where the lower levels of detail go. */
typedef enum LodLayout {
    LODS_IN_OWN_FILES,
    LODS_AS_SIBLINGS,     /* nodes in the scene */
    LODS_AS_MSFT_LOD,     /* nodes outside the scene, which the finest names in that extension */
    LODS_AS_SPARE_MESHES, /* meshes that no node uses, listed in the extras */
} LodLayout;

/* A mesh that the importer turns into physics. Any other viewer would draw it. */
typedef enum HullLayout {
    HULL_NONE,
    HULL_AS_GODOT_CHILD,
    HULL_AS_UCX_SIBLING,
} HullLayout;

typedef struct EngineTraits {
    LodLayout lods;
    HullLayout hull;
    bool batches;         /* a wood is batches of instances, and not a node for each plant */
    bool quantizes;       /* its importer reads KHR_mesh_quantization */
    bool has_add_on;      /* which wants every level of a wood, though nodes show only the finest */
    bool reads_second_uv; /* a stock material may lay a picture by it */
    bool lightmaps;       /* its importer takes any second set of UVs for a lightmap layout */
    bool reads_lux;       /* it takes a light's intensity for lux, and not as a factor on colours */
    bool scatters_litter; /* its add-on does, so a wood holds the litter's meshes */
} EngineTraits;

EngineTraits engine_traits(weald_engine engine);
