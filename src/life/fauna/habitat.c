#include "life/fauna/habitat.h"

#include "base/region.h"
#include "land/water/stream.h"

#define FIRST_SEARCH 16 /* m to each side of home in which shedding trees are looked for */
#define LAST_SEARCH 256

static const Layer *first_tree_layer(const World *world) {
    for (size_t i = 0; i < world->layer_count; i++) {
        if (world->layers[i].kind == LAYER_TREE) {
            return &world->layers[i];
        }
    }
    return NULL;
}

static bool has_leaves(const Tree *tree) {
    return tree->levels[0].parts[WEALD_PART_LEAVES].vertices.count > 0;
}

static bool layer_has_leaves(const Layer *layer) {
    for (int variant = 0; variant < layer->variant_count; variant++) {
        if (has_leaves(&layer->trees[variant])) {
            return true;
        }
    }
    return false;
}

static void drop_bare_trees(const World *world, PlantList *trees) {
    size_t kept = 0;
    for (size_t i = 0; i < trees->count; i++) {
        if (has_leaves(plant_tree(world, &trees->items[i]))) {
            trees->items[kept++] = trees->items[i];
        }
    }
    trees->count = kept;
}

/* The layer's trees with leaves that are nearest home. */
static bool find_shedders(Habitat *habitat, weald_error *error) {
    const World *world = habitat->world;
    const char *name = world->def.life.leaves_from;
    const Layer *layer = name[0] ? world_find_layer(world, name) : first_tree_layer(world);
    if (!layer || layer->kind != LAYER_TREE) {
        return !name[0] ||
               FAIL(error, "life.leavesFrom is \"%s\"; expected \"\" or a layer of trees", name);
    }
    if (!layer_has_leaves(layer)) {
        return true;
    }
    const weald_region home = region_square(habitat->home.x, habitat->home.z, 0);
    PlantList *trees = &habitat->shedders;
    for (int reach = FIRST_SEARCH; trees->count == 0 && reach <= LAST_SEARCH; reach *= 2) {
        if (!scatter_layer(world, layer, region_widen(home, reach), trees, error)) {
            return false;
        }
        drop_bare_trees(world, trees);
    }
    return true;
}

/* With only the stream to choose, the fish keep abreast of home however that winds. */
static void find_fish_water(Habitat *habitat) {
    const Ground *ground = &habitat->world->ground;
    Point near = habitat->home;
    if (ground_has_level_stream(ground) && !ground_has_rivers(ground)) {
        near.x = stream_middle(&ground->stream, near.z);
    }
    const double length = FISH_GAP * habitat->world->def.life.fish + 2.0 * FISH_ROOM;
    fish_water_find(&habitat->fish_water, ground, near, length);
}

bool habitat_init(Habitat *habitat, const World *world, weald_error *error) {
    const LifeDef *def = &world->def.life;
    const double *home = is_set(def->home[0]) ? def->home : world->def.player.start;
    const weald_region land = ground_bounds(&world->ground);
    habitat->world = world;
    habitat->home = (Point){clamp(home[0], land.x0, land.x1), clamp(home[1], land.z0, land.z1)};
    if (def->fish > 0) {
        find_fish_water(habitat);
    }
    return scene_falling_leaves(&world->def) == 0 || find_shedders(habitat, error);
}

double habitat_surface(const Habitat *habitat, Point place) {
    return ground_surface(&habitat->world->ground, place.x, place.z);
}

void habitat_release(Habitat *habitat) {
    free(habitat->shedders.items);
}
