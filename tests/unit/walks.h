/* Quick worlds to walk in: the meadow's stream and range, with bare poles for trees. */
#pragma once

#include "memory_files.h"
#include "world/world.h"

/* The meadow without its trees, changed by any number of settings. */
#define MEADOW(...) make_meadow((const char *const[]){"seed=1", __VA_ARGS__, NULL})

/* Settings that plant three stout trunks, one of them by the water. */
#define GREAT_TREES                                                                                \
    "layers.great.tree=stout.json", "layers.great.at=[[-10, 0], [3, 12], [-20, -15]]"

/* Settings that make it an endless wood, ten times as thick as a real one. */
#define DENSE_WOODS                                                                                \
    "terrain.size=0", "player.range=0", "layers.wood.tree=pole.json", "layers.wood.variants=1",    \
        "layers.wood.density=0.3"

#define BANK 4.4 /* m from the middle of the meadow's stream */

static inline World *make_meadow(const char *const *settings) {
    const char *scene = "{\"weald\": 1, \"kind\": \"scene\", \"stream\": {\"enabled\": true},"
                        " \"terrain\": {\"kind\": \"valley\", \"height\": 1.5, \"scale\": 32},"
                        " \"player\": {\"kind\": \"walker\", \"start\": [0, 0], \"range\": 26}}";
    const char *stout = "{\"branch\": {\"levels\": 0, \"length\": 12, \"radius\": 1.2}}";
    const char *pole = "{\"branch\": {\"levels\": 0, \"length\": 12, \"radius\": 0.15,"
                       " \"gnarliness\": 0}}";
    MemoryFiles disk = {
        .files = {{"scene.json", scene}, {"stout.json", stout}, {"pole.json", pole}}};
    weald_source *source = open_source(&disk);
    for (; *settings; settings++) {
        must_set(source, *settings);
    }
    World *world = weald_world_create(source, 1, &disk.error);
    weald_source_destroy(source);
    if (!world) {
        fail_msg("%s", disk.error.message);
        abort(); /* fail_msg does not return, but is not marked so */
    }
    return world;
}

#define assert_same_place(a, b, tolerance)                                                         \
    assert_between(dvec3_length(dvec3_sub((a), (b))), 0, (tolerance))
