#include "world/census.h"

#include "base/region.h"
#include "world/scatter.h"

#define TILE_SIZE 128.0 /* m counted at a time */

/* Adds to *count the plants of a layer, or for NULL all the trees, within `reach` of the origin. */
static bool count_plants(const World *world, const Layer *layer, double reach, size_t *count,
                         weald_error *error) {
    const weald_region region =
        region_overlap(ground_bounds(&world->ground), region_square(-reach, -reach, 2.0 * reach));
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
            *count += plants.count;
        }
    }
    free(plants.items);
    return counted;
}

/* The count that a layer of props adds to, or NULL. */
static size_t *count_for(Census *census, PropKind kind) {
    if (kind == PROP_PEBBLES) {
        return &census->pebbles;
    }
    if (kind == PROP_ROCK) {
        return &census->stones;
    }
    return prop_traits(kind)->family == FAMILY_FLOWER ? &census->flowers : NULL;
}

bool world_census(const World *world, Census *census, weald_error *error) {
    const double reach = world->def.camera.distance;
    *census = (Census){0};
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        size_t *count = layer->kind == LAYER_PROP ? count_for(census, layer->def->prop) : NULL;
        if (count && !count_plants(world, layer, MIN(reach, CENSUS_PROP_REACH), count, error)) {
            return false;
        }
    }
    return count_plants(world, NULL, reach, &census->trees, error);
}
