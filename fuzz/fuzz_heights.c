/* A raw .r16 heightmap. The ground must stay between its black and its white. */
#include <string.h>

#include "fuzzing.h"

#define WIDTH 64.0  /* m */
#define HEIGHT 20.0 /* m */
#define SAMPLES_ACROSS 24

static void check_ground(const weald_world *world) {
    for (int row = 0; row <= SAMPLES_ACROSS; row++) {
        for (int column = 0; column <= SAMPLES_ACROSS; column++) {
            const double x = WIDTH * ((double)column / SAMPLES_ACROSS - 0.5);
            const double z = WIDTH * ((double)row / SAMPLES_ACROSS - 0.5);
            const double y = weald_world_ground_height(world, x, z);
            REQUIRE(y > -0.001 && y < HEIGHT + 0.001);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char text[] = "{\"weald\": 1, \"kind\": \"scene\"}";
    weald_file file = {.bytes = text, .size = sizeof text - 1};
    weald_source *source = fuzz_open("scene.json", &file);
    REQUIRE(source);

    file = (weald_file){.bytes = data, .size = size};
    char terrain[128];
    snprintf(terrain, sizeof terrain,
             "terrain={\"heightmap\": \"input.r16\", \"raw\": {\"bits\": 16},  \"size\": %g, "
             "\"height\": %g}",
             WIDTH, HEIGHT);
    weald_error error;
    if (weald_source_set(source, terrain, &error)) {
        weald_world *world = weald_world_create(source, 1, &error);
        REQUIRE(world || strstr(error.message, "terrain.raw.columns"));
        if (world) {
            check_ground(world);
        }
        weald_world_destroy(world);
    }
    weald_source_destroy(source);
    return 0;
}
