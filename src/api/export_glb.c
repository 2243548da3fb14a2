#include "api/source.h"
#include "export/tree_glb.h"

weald_export_def weald_export_default_def(void) {
    return (weald_export_def){.threads = 1};
}

size_t weald_export_glb_count(const weald_export_def *def) {
    return tree_glb_count(def);
}

bool weald_export_glb(const weald_source *source, const weald_export_def *def,
                      const weald_sink *sinks, weald_export_report *report, weald_error *error) {
    if (source->kind != WEALD_KIND_TREE) {
        return FAIL(error, "only a tree can be exported as a GLB; export a scene as CSV");
    }
    if (def->region || def->only) {
        return FAIL(error, "a region or a layer is a part of a scene, and this is a tree");
    }
    const int size = def->texture_size;
    if (size != 0 && (size < WEALD_MIN_TEXTURE_SIZE || size > WEALD_MAX_TEXTURE_SIZE)) {
        return FAIL(error, "the texture size is %d; expected %d to %d pixels", size,
                    WEALD_MIN_TEXTURE_SIZE, WEALD_MAX_TEXTURE_SIZE);
    }
    return tree_glb_write(&source->tree, def, sinks, report, error) || source_blame(source, error);
}
