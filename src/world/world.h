/* A scene, grown: its ground, its air, and the meshes of each layer. Where things stand is not
 * stored, but worked out for any region on request (scatter.h). Any thread may read it,
 * as it changes only while its jobs are paused (revision.h). */
#pragma once

#include "base/jobs.h"
#include "land/height/ground.h"
#include "world/defs/scene_def.h"
#include "world/ground/ground_rules.h"
#include "world/ground/path_materials.h"
#include "world/layer.h"
#include "world/litter/litter_plan.h"

typedef enum WorldUse {
    WORLD_FOR_ANYTHING,
    WORLD_FOR_PLACES, /* only to say where plants stand, so its trees have no pictures */
} WorldUse;

typedef struct weald_world {
    SceneDef def;
    WorldUse use;
    uint32_t seed;
    Ground ground;
    GroundRules ground_rules[MAX_GROUND_ENTRIES]; /* in the order of def.ground */
    PathMaterials path_materials;
    LitterPlan litter;
    Wind wind;
    Weather weather;
    Easing current;  /* the stream's speed, m/s */
    Easing sun_rate; /* its sum is the solar time that has passed, s */
    Layer *layers;   /* in the order of def.layers */
    size_t layer_count;
    Image season_leaves[MAX_LAYERS]; /* see season/season_skin.h */
    Jobs *jobs;
} World;

/* Copies `def`. */
World *world_create(const SceneDef *def, WorldUse use, int threads, weald_error *error);

/* Two steps of making a world from its `def`. The second needs the first, and `jobs`. */
bool world_shape_land(World *world, const Ground *earlier, weald_error *error);
bool world_grow_layers(World *world, LayerSpan earlier, weald_error *error);

/* Makes the wind, the weather and the stream as if their settings had never been changed. */
void world_settle(World *world);

/* The solar time, in seconds, that has passed by a time of the world's; see sun_later(). */
double world_solar_seconds(const World *world, double seconds);

Heavens world_heavens(const World *world, double seconds);

/* The same world, with ground_blurred() as its ground. It borrows all else, and
 * is not destroyed. */
World world_blurred(const World *world, double blur);

/* The layer of that name, or NULL. */
const Layer *world_find_layer(const World *world, const char *name);

/* The layer that a view (NULL is "start") has as its subject, or else the first that places
 * a tree by hand, or else a prop. Models do not count; NULL if there is none. */
const Layer *world_find_subject(const World *world, const char *view);

void world_destroy(World *world);
