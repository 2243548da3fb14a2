#include "world/census.h"

#include "base/region.h"
#include "world/placement/layer_scatter.h"

#define TILE_SIZE 128.0  /* m counted at a time */
#define PROP_REACH 128.0 /* m */
#define MOST_COUNTED 4e6 /* of trees, and of props; as many trees as can be drawn */

static weald_region square_about_middle(const World *world, double reach) {
    const Point middle = region_middle(ground_bounds(&world->ground));
    return region_square(middle.x - reach, middle.z - reach, 2.0 * reach);
}

/* About the most that the layers of one kind scatter within `reach` of the ground's middle. */
static double most_within(const World *world, LayerKind kind, double reach) {
    double count = 0.0;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        const weald_region part = region_overlap(rules_bounds(&layer->rules, &world->ground),
                                                 square_about_middle(world, reach));
        if (layer->kind == kind) {
            count += layer_capped_density(layer) * MIN(region_area(part), PI * square(reach));
        }
    }
    return count;
}

/* Counting a plant means placing it, so a vast, dense layer is counted less far. */
static double affordable_reach(const World *world, LayerKind kind, double reach) {
    while (most_within(world, kind, reach) > MOST_COUNTED) {
        reach *= 0.5;
    }
    return reach;
}

static weald_region bounds_of_all_layers(const World *world) {
    weald_region bounds = {0};
    for (size_t i = 0; i < world->layer_count; i++) {
        bounds = region_union(bounds, scatter_bounds(world, &world->layers[i]));
    }
    return bounds;
}

static size_t count_within(const PlantList *plants, Point middle, double reach) {
    size_t count = 0;
    for (size_t i = 0; i < plants->count; i++) {
        const DVec3 foot = plants->items[i].position;
        count += square(foot.x - middle.x) + square(foot.z - middle.z) <= square(reach);
    }
    return count;
}

/* Adds to *count the plants of a layer, or for NULL all the trees, within `reach` of the ground's
 * middle. */
static bool count_plants(const World *world, const Layer *layer, double reach, size_t *count,
                         weald_error *error) {
    const Point middle = region_middle(ground_bounds(&world->ground));
    const weald_region region =
        region_overlap(bounds_of_all_layers(world), square_about_middle(world, reach));
    PlantList plants = {0};
    bool counted = true;
    for (int row = 0; counted && region.z0 + row * TILE_SIZE < region.z1; row++) {
        for (int column = 0; counted && region.x0 + column * TILE_SIZE < region.x1; column++) {
            const weald_region whole = {region.x0 + column * TILE_SIZE, region.z0 + row * TILE_SIZE,
                                        region.x0 + (column + 1) * TILE_SIZE,
                                        region.z0 + (row + 1) * TILE_SIZE};
            const weald_region tile = region_overlap(whole, region);
            plants.count = 0;
            counted = layer ? scatter_layer(world, layer, tile, &plants, error)
                            : scatter_trees(world, tile, &plants, error);
            *count += count_within(&plants, middle, reach);
        }
    }
    free(plants.items);
    return counted;
}

/* The count that a layer of props adds to, or NULL. */
static size_t *count_for(Census *census, const PropTraits *traits) {
    if (traits->family == FAMILY_ROCK) {
        return traits->solid ? &census->stones : &census->pebbles;
    }
    return traits->family == FAMILY_FLOWER ? &census->flowers : NULL;
}

bool world_census(const World *world, Census *census, weald_error *error) {
    const double distance = world->def.camera.distance;
    const double tree_reach = affordable_reach(world, LAYER_TREE, distance);
    const double prop_reach = affordable_reach(world, LAYER_PROP, MIN(distance, PROP_REACH));
    *census = (Census){0};
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        size_t *count =
            layer->kind == LAYER_PROP ? count_for(census, &layer->def->prop->traits) : NULL;
        if (count && !count_plants(world, layer, prop_reach, count, error)) {
            return false;
        }
    }
    return count_plants(world, NULL, tree_reach, &census->trees, error);
}
