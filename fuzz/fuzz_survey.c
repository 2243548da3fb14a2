/* The height grids, tables, ZIP files and far meshes that Weald parses itself. */
#include "api/source.h"
#include "formats/decode/plain.h"
#include "formats/model/far_obj.h"
#include "fuzzing.h"
#include "land/height/heightmap.h"

static bool read_input(void *user, const char *path, const weald_sink *sink, weald_error *error) {
    (void)path;
    const weald_file *file = user;
    return sink->write(sink->user, file->bytes, file->size, error);
}

static void try_setting(const weald_source *blank, const char *assignment) {
    weald_error error = {0};
    weald_source *source = weald_source_copy(blank, &error);
    REQUIRE(source);
    SceneDef scene;
    if (weald_source_set(source, assignment, &error) && source_scene(source, &scene, &error)) {
        HeightGrid grid = {0};
        if (scene.terrain.heightmap && heightmap_read(&grid, &scene.terrain, &error)) {
            REQUIRE(isfinite(height_grid_at(&grid, 0, 0)));
        }
        free(grid.levels);
        params_release(&scene_table, &scene);
    } else {
        REQUIRE(*error.message);
    }
    weald_source_destroy(source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const settings[] = {"inventory.file=a.csv", "terrain.heightmap=a.asc",
                                           "terrain.heightmap=N27W019.hgt",
                                           "terrain.heightmap=a.raw", "terrain.heightmap=a.r32"};
    static weald_file file;
    static weald_source *blank;
    weald_error error;
    file = (weald_file){data, size, NULL};
    const weald_host host = {.read = read_input, .user = &file, .decode = decode_plain};
    blank = blank ? blank : weald_source_open("plot", &host, &error);
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        try_setting(blank, settings[i]);
    }
    Bytes obj = {0};
    DVec3 origin;
    REQUIRE(size == 0 ||
            (bytes_append(&obj, data, size, &error) && far_obj_move(&obj, &origin, &error)));
    free(obj.items);
    return 0;
}
