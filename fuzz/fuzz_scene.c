/* A scene's file, grown and exported. */
#include "api/source.h"
#include "fuzzing.h"

/* Painting a tree's pictures is slow, and trees have a target of their own. */
static bool has_trees(const SceneDef *scene) {
    const LayerDef *layers = scene->layers.items;
    for (size_t i = 0; i < scene->layers.count; i++) {
        if (layers[i].tree) {
            return true;
        }
    }
    return false;
}

static void export_patch(const weald_source *source, const char *only) {
    Bytes file = {0};
    const weald_sink sink = bytes_sink(&file);
    weald_export_def def = weald_export_default_def();
    def.region = &(weald_region){-2, -2, 2, 2};
    def.only = only;
    weald_export_report report;
    weald_error error = {0};
    REQUIRE(weald_export_csv(source, &def, &sink, &report, &error) || *error.message);
    free(file.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const weald_file file = {.bytes = data, .size = size};
    weald_source *source = fuzz_open("input.json", &file);
    if (source && source->kind == WEALD_KIND_SCENE && !has_trees(&source->scene)) {
        export_patch(source, NULL);
        export_patch(source, "grass");
    }
    weald_source_destroy(source);
    return 0;
}
