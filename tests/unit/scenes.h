/* Worlds grown from a few settings. */
#pragma once

#include "memory_files.h"
#include "world/world.h"

/* A tree that costs almost nothing to grow. */
#define TWIG "{\"growth\": \"ez-tree-2\", \"height\": 8, \"branch\": {\"levels\": 1}}"

/* The settings are the members of a scene file, as in "\"seed\": 3". */
static inline World *grow_scene_on(const char *settings, int threads) {
    char text[2048];
    snprintf(text, sizeof text, "{\"weald\": 1, \"kind\": \"scene\", %s}", settings);
    MemoryFiles disk = {.files = {{"scene.json", text}}};
    weald_source *source = open_source(&disk);
    World *world = weald_world_create(source, threads, &disk.error);
    weald_source_destroy(source);
    if (!world) {
        fail_msg("%s", disk.error.message);
        abort(); /* fail_msg does not return, but is not marked so */
    }
    return world;
}

static inline World *grow_scene(const char *settings) {
    return grow_scene_on(settings, 1);
}
