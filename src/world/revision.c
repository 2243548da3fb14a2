#include "world/revision.h"

#include "settings/compare.h"
#include "world/placement/overlap_limit.h"

#define ALL_PLACED (STALE_GROUND | STALE_GRASS | STALE_PLANTS | STALE_LIFE)
/* Stands for STALE_PLANTS where the layers themselves can be kept. */
#define PLACES_ONLY (1u << 30)
#define ON_NEW_LAND (STALE_SHAPE | STALE_GROUND | STALE_GRASS | PLACES_ONLY | STALE_LIFE)
#define ALL_MADE (STALE_SHAPE | ALL_PLACED | STALE_LIGHT)

/* A setting that is not named here has everything made again, which is slow but never wrong. */
static const ParamEffect scene_effects[] = {
    {"seed", ALL_MADE | STALE_SEED},
    {"season", STALE_LIGHT},
    {"title", 0},
    {"description", 0},
    {"poster", 0},
    {"posterUrl", 0},
    {"wind", 0},
    {"weather", 0},
    {"picture", 0},
    {"sun", STALE_LIGHT},
    {"sky", STALE_LIGHT},
    {"terrain.sculpt", ON_NEW_LAND},
    {"rivers.*.through", ON_NEW_LAND},
    {"paths.*.through", ON_NEW_LAND},
    {"stream.speed", 0},
    {"stream.color", 0},
    {"grass.height", 0},
    {"grass.width", 0},
    {"grass.baseColor", STALE_LIGHT}, /* the land lights the air */
    {"grass.tipColor", STALE_LIGHT},
    {"grass.dryColor", STALE_LIGHT},
    {"grass.seasonal", STALE_LIGHT},
    {"grass.soilColor", 0},
    {"grass.path", STALE_GROUND},
    {"grass.thatch", STALE_GROUND},
    {"ground.*.material", STALE_GROUND},
    {"paths.*.material", STALE_GROUND},
    {"ground", STALE_GROUND | STALE_GRASS},
    {"grass.density", STALE_GROUND | STALE_GRASS},
    {"grass.maskChannel", STALE_GROUND | STALE_GRASS},
    {"grass.mask", STALE_GROUND | STALE_GRASS},
    {"grass.grayDensity", STALE_GROUND | STALE_GRASS},
    {"layers.*.tree.leaves.tint", STALE_PLANTS | STALE_GROUND},
    {"layers.*.tree.bark.tint", STALE_PLANTS},
    {"layers.*.tree.season", STALE_PLANTS | STALE_LIGHT},
    {"layers.*.prop.season", STALE_PLANTS},
    {"layers", ALL_PLACED},
    {"litter", STALE_PLANTS},
    {"life.fireflies", 0},
    {"life", STALE_LIFE},
    {"player.speed", 0},
    {"player.model", STALE_LIFE | STALE_PLANTS}, /* it is drawn with the layers' models */
    {"player.range", STALE_LIFE},
    {"player", STALE_LIFE | STALE_START},
    {"camera.eye", STALE_LIFE | STALE_VIEWS},
    {"camera.target", STALE_LIFE | STALE_VIEWS},
    {"camera.fov", STALE_LIFE | STALE_VIEWS},
    {"views", STALE_LIFE | STALE_VIEWS},
    {"tours", 0},
    {"", ALL_MADE},
};

static void revise_air(World *next, const World *world, double seconds) {
    const SceneDef *def = &next->def;
    if (next->seed == world->seed) {
        next->wind = world->wind;
        wind_change(&next->wind, &def->wind, seconds);
    } else {
        wind_init(&next->wind, &def->wind, next->seed);
    }
    next->weather = world->weather;
    weather_change(&next->weather, &def->weather, &def->sky, seconds);
    next->current = world->current;
    easing_aim(&next->current, def->stream.speed, seconds);
    next->sun_rate = world->sun_rate;
    easing_aim(&next->sun_rate, def->sun.rate, seconds);
    if (def->sun.rate == 0.0 && def->sun.hour != world->def.sun.hour) {
        easing_reset(&next->sun_rate, 0.0); /* a clock that has stopped shows what it is set to */
    }
}

/* Layers point into their defs, so those are shared with them. */
static void share_layers(World *next, const World *world) {
    param_release(params_find(&scene_table, "layers"), &next->def.layers);
    next->def.layers = world->def.layers;
    next->layers = world->layers;
    next->layer_count = world->layer_count;
}

static bool revise(Revision *revision, const World *world, double seconds, weald_error *error) {
    World *next = revision->other;
    revision->stale = params_compare(&scene_table, &world->def, &next->def, scene_effects);
    if (scene_falling_leaves(&next->def) != scene_falling_leaves(&world->def)) {
        revision->stale |= STALE_LIFE;
    }
    next->jobs = world->jobs;
    if (!world_shape_land(next, &world->ground, error)) {
        return false;
    }
    revise_air(next, world, seconds);
    const bool keeps_layers = !(revision->stale & STALE_PLANTS);
    const bool moves_plants = revision->stale & PLACES_ONLY;
    revision->stale = (revision->stale & ~PLACES_ONLY) | (moves_plants ? STALE_PLANTS : 0);
    if (!keeps_layers) {
        return world_grow_layers(next, (LayerSpan){world->layers, world->layer_count}, error);
    }
    share_layers(next, world);
    return !moves_plants || overlap_limit_check(next, error);
}

bool revision_prepare(Revision *revision, const World *world, const SceneDef *def, double seconds,
                      weald_error *error) {
    *revision = (Revision){.other = allocate(1, sizeof(World), error)};
    if (!revision->other) {
        return false;
    }
    if (!params_copy(&scene_table, &revision->other->def, def, error) ||
        !revise(revision, world, seconds, error)) {
        revision_release(revision, world);
        return false;
    }
    return true;
}

/* A byte at a time, as a world is too big for a browser's stack. */
void revision_swap(Revision *revision, World *world) {
    uint8_t *here = (uint8_t *)world;
    uint8_t *there = (uint8_t *)revision->other;
    for (size_t i = 0; i < sizeof *world; i++) {
        const uint8_t held = here[i];
        here[i] = there[i];
        there[i] = held;
    }
}

void revision_release(Revision *revision, const World *world) {
    World *other = revision->other;
    if (other->layers == world->layers) {
        other->def.layers = (ParamMap){0};
        other->layers = NULL;
        other->layer_count = 0;
    }
    other->jobs = NULL;
    world_destroy(other);
    *revision = (Revision){0};
}
