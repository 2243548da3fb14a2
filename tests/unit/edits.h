/* A source and its world, for tests of what an editor calls. */
#pragma once

#include "scenes.h"

#include "world/placement/scatter.h"

typedef struct Edited {
    char text[2048];
    MemoryFiles disk;
    weald_source *source;
    World *world;
} Edited;

/* From the source's own file, so that whatever an edit leaves must survive being saved. */
static inline void edited_regrow(Edited *edited) {
    assert_done(weald_source_end_drag(edited->source, &edited->disk.error), edited->disk.error);
    char *saved = shown(edited->source);
    edited->disk.files[0].text = saved;
    weald_source_destroy(edited->source);
    world_destroy(edited->world);
    edited->source = open_source(&edited->disk);
    edited->world = weald_world_create(edited->source, 1, &edited->disk.error);
    free(saved);
    assert_done(edited->world, edited->disk.error);
}

/* The settings are the members of a scene file. */
static inline void edited_open(Edited *edited, const char *settings) {
    *edited = (Edited){0};
    snprintf(edited->text, sizeof edited->text, "{\"weald\": 1, \"kind\": \"scene\", %s}",
             settings);
    edited->disk = (MemoryFiles){.files = {{"scene.json", edited->text}}};
    edited->source = open_source(&edited->disk);
    edited_regrow(edited);
}

static inline void edited_close(Edited *edited) {
    world_destroy(edited->world);
    weald_source_destroy(edited->source);
}

static inline bool try_brush(Edited *edited, weald_brush brush, weald_stroke stroke) {
    return weald_source_brush(edited->source, edited->world, &brush, &stroke, &edited->disk.error);
}

static inline void must_brush(Edited *edited, weald_brush brush, weald_stroke stroke) {
    assert_done(try_brush(edited, brush, stroke), edited->disk.error);
}

static inline weald_stroke dab_at(double x, double z, double radius, double level) {
    return (weald_stroke){{x, z}, {x, z}, radius, level};
}

static inline weald_picked_tree as_picked(const World *world, const Plant *plant) {
    return (weald_picked_tree){.layer = world->layers[plant->layer].def->name,
                               .x = plant->position.x,
                               .z = plant->position.z};
}
