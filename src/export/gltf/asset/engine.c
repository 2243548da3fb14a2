#include "export/gltf/asset/engine.h"

#include <assert.h>

static const EngineTraits traits[WEALD_ENGINE_COUNT] = {
    [WEALD_ENGINE_GENERIC] = {.lods = LODS_IN_OWN_FILES,
                              .hull = HULL_NONE,
                              .reads_second_uv = true},
    [WEALD_ENGINE_GODOT] = {.lods = LODS_AS_SIBLINGS,
                            .hull = HULL_AS_GODOT_CHILD,
                            .scatters_litter = true,
                            .has_add_on = true},
    [WEALD_ENGINE_UNITY] = {.lods = LODS_AS_MSFT_LOD, .hull = HULL_NONE, .lightmaps = true},
    [WEALD_ENGINE_UNREAL] = {.lods = LODS_IN_OWN_FILES, .hull = HULL_AS_UCX_SIBLING},
    [WEALD_ENGINE_WEB] = {.lods = LODS_AS_SPARE_MESHES,
                          .hull = HULL_NONE,
                          .batches = true,
                          .quantizes = true,
                          .reads_second_uv = true,
                          .has_add_on = true},
    [WEALD_ENGINE_BLENDER] = {.lods = LODS_IN_OWN_FILES,
                              .hull = HULL_NONE,
                              .reads_second_uv = true,
                              .reads_lux = true},
};

EngineTraits engine_traits(weald_engine engine) {
    assert((unsigned)engine < WEALD_ENGINE_COUNT);
    return traits[engine];
}
