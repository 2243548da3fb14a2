#include "export/engine.h"

#include <assert.h>

static const EngineTraits traits[WEALD_ENGINE_COUNT] = {
    [WEALD_ENGINE_GENERIC] = {LODS_IN_OWN_FILES, HULL_NONE},
    [WEALD_ENGINE_GODOT] = {LODS_AS_SIBLINGS, HULL_AS_GODOT_CHILD},
    [WEALD_ENGINE_UNITY] = {LODS_AS_MSFT_LOD, HULL_NONE},
    [WEALD_ENGINE_UNREAL] = {LODS_IN_OWN_FILES, HULL_AS_UCX_SIBLING},
    [WEALD_ENGINE_WEB] = {LODS_AS_SPARE_MESHES, HULL_NONE},
};

EngineTraits engine_traits(weald_engine engine) {
    assert((unsigned)engine < WEALD_ENGINE_COUNT);
    return traits[engine];
}
