/* A scene's file, grown and exported. Its first tour is played. */
#include "api/source.h"
#include "app/tour/tour.h"
#include "fuzzing.h"

#define TOUR_SAMPLES 8

/* Painting a tree's pictures is slow, and trees have a target of their own. */
static bool has_trees(const SceneDef *scene) {
    const LayerDef *layers = scene->layers.items;
    for (size_t i = 0; i < scene->layers.count; i++) {
        if (layers[i].tree) {
            return true;
        }
    }
    return scene->inventory.file != NULL;
}

static void play_tour(const weald_source *source) {
    weald_error error = {0};
    World *world = weald_world_create(source, 1, &error);
    Tour *tour = world ? tour_create(world, weald_world_tour(world, 0).name, &error) : NULL;
    REQUIRE(tour || *error.message);
    for (int i = 0; tour && i <= TOUR_SAMPLES; i++) {
        const double seconds = tour_seconds(tour->def) * i / TOUR_SAMPLES;
        tour_pose_scene(tour, seconds, true);
        if (tour->path.eye.count > 0) {
            const CameraPose pose = camera_path_pose(&tour->path, &world->ground, seconds);
            REQUIRE(isfinite(dvec3_length(pose.eye) + dvec3_length(pose.target) + pose.fov));
        }
    }
    tour_destroy(tour);
    weald_world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const weald_file file = {.bytes = data, .size = size};
    weald_source *source = fuzz_open("input.json", &file);
    if (source && source->kind == WEALD_KIND_SCENE && !has_trees(&source->scene)) {
        fuzz_export_patch(source, NULL);
        fuzz_export_patch(source, "grass");
        if (source->scene.tours.count > 0) {
            play_tour(source);
        }
    }
    weald_source_destroy(source);
    return 0;
}
