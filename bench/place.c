/* Times the placing of a million trees on one thread, and prints a line of JSON for each case. */
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/noise.h"
#include "base/region.h"
#include "platform/machine.h"
#include "world/placement/scatter.h"

#define TREES 1000000
#define TILE_SIZE 256.0 /* m placed at a time */
#define RUNS 3
#define MAP_SIDE 2049 /* pixels */

static const char scene[] =
    "{\"weald\": 1, \"terrain\": {\"size\": 8192, \"height\": 300, \"scale\": 900},"
    " \"layers\": {\"wood\": {\"tree\": \"spruce\", \"density\": 0.03}}}";

typedef struct Case {
    const char *name;
    const char *settings[3]; /* ends with NULL */
} Case;

static const Case cases[] = {
    {"hills", {NULL}},
    {"hills, mask", {"layers.wood.mask=woods.r16", NULL}},
    {"heightmap", {"terrain.heightmap=land.r16", NULL}},
    {"heightmap, mask", {"terrain.heightmap=land.r16", "layers.wood.mask=woods.r16", NULL}},
};

/* Raw noise that spans black to white, with features 200 pixels across. */
static bool write_map(uint32_t seed, const weald_sink *sink, weald_error *error) {
    bool written = true;
    for (int row = 0; written && row < MAP_SIDE; row++) {
        uint8_t bytes[MAP_SIDE][2];
        for (int column = 0; column < MAP_SIDE; column++) {
            const uint16_t level =
                to_word(0.55 + noise_fractal(seed, column / 200.0, row / 200.0, 3));
            bytes[column][0] = (uint8_t)level;
            bytes[column][1] = (uint8_t)(level >> 8);
        }
        written = sink->write(sink->user, bytes, sizeof bytes, error);
    }
    return written;
}

static bool read_file(void *user, const char *path, const weald_sink *sink, weald_error *error) {
    (void)user;
    return strcmp(path, "scene.json") == 0 ? sink->write(sink->user, scene, strlen(scene), error)
                                           : write_map(hash_text(0, path), sink, error);
}

static World *grow(const Case *setup, weald_error *error) {
    weald_source *source = weald_source_open("scene.json", &(weald_host){.read = read_file}, error);
    bool set = source != NULL;
    for (const char *const *setting = setup->settings; set && *setting; setting++) {
        set = weald_source_set(source, *setting, error);
    }
    World *world = set ? weald_world_create(source, 1, error) : NULL;
    weald_source_destroy(source);
    return world;
}

/* Places tiles outward from the middle until there are enough trees. */
static bool time_placing(const World *world, double *seconds, weald_error *error) {
    const double start = machine_thread_seconds();
    PlantList trees = {0};
    bool placed = true;
    for (Spiral at = {0}; placed && trees.count < TREES; spiral_advance(&at)) {
        const weald_region tile =
            region_square(at.across * TILE_SIZE, at.down * TILE_SIZE, TILE_SIZE);
        placed = at.ring * TILE_SIZE <= ground_bounds(&world->ground).x1
                     ? scatter_trees(world, tile, &trees, error)
                     : FAIL(error, "the ground holds only %zu trees", trees.count);
    }
    *seconds = MIN(*seconds, machine_thread_seconds() - start);
    free(trees.items);
    return placed;
}

int main(void) {
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        weald_error error;
        World *world = grow(&cases[i], &error);
        double seconds = INFINITY;
        bool timed = world != NULL;
        for (int run = 0; timed && run < RUNS; run++) {
            timed = time_placing(world, &seconds, &error);
        }
        weald_world_destroy(world);
        if (!timed) {
            fprintf(stderr, "%s\n", error.message);
            return EXIT_FAILURE;
        }
        printf("{\"name\": \"%s\", \"seconds\": %f}\n", cases[i].name, seconds);
    }
    return EXIT_SUCCESS;
}
