#include "world/world.h"

#include <string.h>

#include "base/hash.h"
#include "world/placement/overlap_limit.h"

#define NO_EDGES "an endless ground has no edges to stretch it to; give terrain.size a width"

static bool check_masks(const SceneDef *def, weald_error *error) {
    if (!terrain_is_endless(&def->terrain)) {
        return true;
    }
    const LayerDef *layers = def->layers.items;
    for (size_t i = 0; i < def->layers.count; i++) {
        if (layers[i].rules.mask.image) {
            return FAIL(error, "layers.%s.mask is set, but " NO_EDGES, layers[i].name);
        }
    }
    return !def->grass.mask.image || FAIL(error, "grass.mask is set, but " NO_EDGES);
}

static bool check_ground_entry(const SceneDef *def, const GroundEntryDef *entry,
                               weald_error *error) {
    if (entry->normal_image && !entry->image) {
        return FAIL(error, "ground.%s has a normalImage but no image; expected both", entry->name);
    }
    if (!entry->material && !entry->image) {
        return FAIL(error, "ground.%s has nothing to lay; expected a material or an image",
                    entry->name);
    }
    if (entry->rules.mask.image && terrain_is_endless(&def->terrain)) {
        return FAIL(error, "ground.%s.mask is set, but " NO_EDGES, entry->name);
    }
    return rules_def_check(&entry->rules, "ground", entry->name, error);
}

static bool lay_ground(World *world, weald_error *error) {
    const GroundEntryDef *entries = world->def.ground.items;
    for (size_t i = 0; i < world->def.ground.count; i++) {
        if (!check_ground_entry(&world->def, &entries[i], error)) {
            return false;
        }
        world->ground_rules[i] = ground_rules_make(&entries[i], world->seed);
    }
    return true;
}

/* The paths take the slots after the ground's entries, and the litter any that are left. */
static bool fill_slots(World *world, weald_error *error) {
    const SceneDef *def = &world->def;
    if (!path_materials_find(&world->path_materials, def, error)) {
        return false;
    }
    const size_t taken = def->ground.count + world->path_materials.count;
    litter_plan_make(&world->litter, def, MAX_GROUND_ENTRIES - taken);
    return true;
}

bool world_shape_land(World *world, const Ground *earlier, weald_error *error) {
    const SceneDef *def = &world->def;
    world->seed = hash_seed(def->seed);
    const PathLines paths = path_defs_lines(&def->paths);
    return check_masks(def, error) && lay_ground(world, error) &&
           ground_create(&world->ground, (LandDefs){&def->terrain, &def->stream, &def->rivers},
                         world->seed, earlier, error) &&
           fill_slots(world, error) && ground_lay_paths(&world->ground, &paths, error);
}

bool world_grow_layers(World *world, LayerSpan earlier, weald_error *error) {
    const ParamMap *defs = &world->def.layers;
    world->layers = allocate(defs->count, sizeof(Layer), error);
    if (!world->layers) {
        return false;
    }
    world->layer_count = defs->count;
    return layers_grow(world->layers, defs->items, defs->count, world->seed, earlier,
                       world->use == WORLD_FOR_ANYTHING, world->jobs, error) &&
           overlap_limit_check(world, error);
}

void world_settle(World *world) {
    wind_settle(&world->wind, &world->def.wind);
    weather_settle(&world->weather, &world->def.weather, &world->def.sky);
    easing_reset(&world->current, world->def.stream.speed);
    easing_reset(&world->sun_rate, world->def.sun.rate);
}

double world_solar_seconds(const World *world, double seconds) {
    /* The sun moves a hundredth of a degree in each step, too little to see, and the frames between
     * two steps can keep their sky and their far shadows. */
    const double step = 2.4;
    const double elapsed = easing_at(&world->sun_rate, seconds).sum;
    return is_set(world->def.sun.hour) ? step * floor(elapsed / step) : 0.0;
}

Heavens world_heavens(const World *world, double seconds) {
    const SunDef sun = sun_later(&world->def.sun, world_solar_seconds(world, seconds));
    return heavens_of(&sun);
}

static bool grow_world(World *world, int threads, weald_error *error) {
    if (!world_shape_land(world, NULL, error)) {
        return false;
    }
    wind_init(&world->wind, &world->def.wind, world->seed);
    world_settle(world);
    world->jobs = jobs_create(threads, error);
    return world->jobs && world_grow_layers(world, (LayerSpan){0}, error);
}

World *world_create(const SceneDef *def, WorldUse use, int threads, weald_error *error) {
    World *world = allocate(1, sizeof *world, error);
    if (!world) {
        return NULL;
    }
    world->use = use;
    if (!params_copy(&scene_table, &world->def, def, error) || !grow_world(world, threads, error)) {
        world_destroy(world);
        return NULL;
    }
    return world;
}

World world_blurred(const World *world, double blur) {
    World blurred = *world;
    blurred.ground = ground_blurred(&world->ground, blur);
    return blurred;
}

const Layer *world_find_layer(const World *world, const char *name) {
    for (size_t i = 0; i < world->layer_count; i++) {
        if (strcmp(world->layers[i].def->name, name) == 0) {
            return &world->layers[i];
        }
    }
    return NULL;
}

static const Layer *first_placed_by_hand(const World *world, LayerKind kind) {
    for (size_t i = 0; i < world->layer_count; i++) {
        if (world->layers[i].kind == kind && world->layers[i].def->at.count > 0) {
            return &world->layers[i];
        }
    }
    return NULL;
}

const Layer *world_find_subject(const World *world, const char *view) {
    const ViewDef *views = world->def.views.items;
    for (size_t i = 0; i < world->def.views.count; i++) {
        const Layer *layer = world_find_layer(world, views[i].subject);
        if (layer && layer->kind != LAYER_MODEL &&
            strcmp(views[i].name, view ? view : START_VIEW) == 0) {
            return layer;
        }
    }
    const Layer *tree = first_placed_by_hand(world, LAYER_TREE);
    return tree ? tree : first_placed_by_hand(world, LAYER_PROP);
}

void world_destroy(World *world) {
    if (!world) {
        return;
    }
    for (size_t i = 0; i < MAX_LAYERS; i++) {
        image_release(&world->season_leaves[i]);
    }
    for (size_t i = 0; i < world->layer_count; i++) {
        layer_release(&world->layers[i]);
    }
    free(world->layers);
    ground_release(&world->ground);
    jobs_destroy(world->jobs);
    params_release(&scene_table, &world->def);
    free(world);
}
