/* A height grid, a table of trees or a ZIP file, from telling its format to planting its rows. */
#include "api/source.h"
#include "formats/decode/identify.h"
#include "fuzzing.h"
#include "land/height/heightmap.h"

static void check_scene(const SceneDef *scene) {
    weald_error error;
    HeightGrid grid = {0};
    if (scene->terrain.heightmap && heightmap_read(&grid, &scene->terrain, &error)) {
        REQUIRE(isfinite(height_grid_at(&grid, 0, 0)));
    }
    free(grid.levels);
    for (size_t index = 0; index < scene->layers.count; index++) {
        const LayerDef *layer = param_map_entry(&layer_table, &scene->layers, index);
        for (size_t i = 0; i < layer->at.count; i++) {
            REQUIRE(MAX(fabs(layer->at.items[i].x), fabs(layer->at.items[i].z)) <= WORLD_REACH);
        }
    }
}

static void try_setting(const char *assignment, const weald_file *file) {
    weald_source *source = fuzz_scene_with(assignment, file);
    if (!source) {
        return;
    }
    SceneDef scene;
    weald_error error = {0};
    if (source_scene(source, &scene, &error)) {
        check_scene(&scene);
        params_release(&scene_table, &scene);
        fuzz_check_shown(source);
    } else {
        REQUIRE(*error.message);
    }
    weald_source_destroy(source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const weald_file file = {.bytes = data, .size = size};
    try_setting("inventory.file=trees.csv", &file);
    try_setting("terrain.heightmap=N27W019.hgt", &file);
    /* Anything else would go on to stb_image. */
    if (format_identify(&file) != NO_FORMAT || format_refusal(&file)) {
        try_setting("terrain.heightmap=ground.asc", &file);
    }
    return 0;
}
