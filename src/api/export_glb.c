#include "api/source.h"
#include "export/tree_glb.h"

weald_export_def weald_export_default_def(void) {
    return (weald_export_def){.threads = 1};
}

bool weald_export_glb(const weald_source *source, const weald_export_def *def,
                      const weald_sink *sink, weald_export_report *report, weald_error *error) {
    if (source->kind != WEALD_KIND_TREE) {
        return FAIL(error, "only a tree can be exported as a GLB; export a scene as CSV");
    }
    if (def->region || def->only) {
        return FAIL(error, "a region or a layer is a part of a scene, and this is a tree");
    }
    return tree_glb_write(&source->tree, sink, report, error) || source_blame(source, error);
}
