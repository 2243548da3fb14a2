/* What Weald reads of an image itself: the metadata of a PNG or a JPEG, and the samples of a raw
 * file or a packed raster, used as a heightmap, a mask and sculpted heights. */
#include "api/source.h"
#include "formats/image/metadata.h"
#include "formats/image/packed_raster.h"
#include "fuzzing.h"
#include "land/height/ground.h"

#define WIDTH 64.0  /* m */
#define HEIGHT 20.0 /* m */
#define SLACK 0.001 /* m */
#define SAMPLES_ACROSS 12

/* A heightmap need not be square, so this keeps within the ground's own bounds. */
static HeightRange sample_ground(const Ground *ground) {
    const weald_region bounds = ground_bounds(ground);
    HeightRange range = NO_HEIGHTS;
    for (int row = 0; row <= SAMPLES_ACROSS; row++) {
        for (int column = 0; column <= SAMPLES_ACROSS; column++) {
            const double x = lerp(bounds.x0, bounds.x1, (double)column / SAMPLES_ACROSS);
            const double z = lerp(bounds.z0, bounds.z1, (double)row / SAMPLES_ACROSS);
            const double y = ground_height(ground, x, z);
            REQUIRE(isfinite(y));
            range = heights_union(range, (HeightRange){y, y});
        }
    }
    return range;
}

static HeightRange shape_ground(const weald_source *source) {
    SceneDef scene;
    weald_error error = {0};
    if (!source_scene(source, &scene, &error)) {
        REQUIRE(*error.message);
        return NO_HEIGHTS;
    }
    Ground ground;
    const LandDefs defs = {&scene.terrain, &scene.stream, &scene.rivers};
    const bool is_shaped = ground_create(&ground, defs, 1, NULL, &error);
    REQUIRE(is_shaped || *error.message);
    const HeightRange range = is_shaped ? sample_ground(&ground) : NO_HEIGHTS;
    ground_release(&ground);
    params_release(&scene_table, &scene);
    return range;
}

/* `format` is an assignment with a %s for the file's name. Returns the ground's heights. */
static HeightRange try_use(const char *format, const char *name, const weald_file *file) {
    char assignment[200];
    snprintf(assignment, sizeof assignment, format, name, WIDTH, HEIGHT);
    weald_source *source = fuzz_scene_with(assignment, file);
    if (!source) {
        return NO_HEIGHTS;
    }
    fuzz_check_shown(source);
    const HeightRange range = shape_ground(source);
    if (source->scene.grass.mask.image) {
        fuzz_export_patch(source, "grass");
    }
    weald_source_destroy(source);
    return range;
}

static void try_uses(const char *name, const weald_file *file) {
    try_use("terrain.heightmap=%s", name, file);
    try_use("terrain.sculpt.image=%s", name, file);
    try_use("grass={\"mask\": \"%s\", \"density\": 1}", name, file);
}

static void check_black_and_white(const weald_file *file) {
    const HeightRange range = try_use("terrain={\"heightmap\": \"%s\", \"raw\": {\"bits\": 16}, "
                                      "\"size\": %g, \"height\": %g, \"backdrop\": 0}",
                                      "input.r16", file);
    REQUIRE(range.low > -SLACK && range.high < HEIGHT + SLACK);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const weald_file file = {.bytes = data, .size = size};
    Bytes copy = {0};
    weald_error error;
    REQUIRE(bytes_append(&copy, data, size, &error));
    if (packed_raster_recognise(&copy)) {
        try_uses("input.bin", &file);
    } else {
        try_uses("input.raw", &file);
        try_use("terrain.heightmap=%s", "input.r32", &file);
        check_black_and_white(&file);
    }
    metadata_strip(&copy);
    REQUIRE(copy.count <= size);
    metadata_orientation(&copy);
    free(copy.items);
    return 0;
}
