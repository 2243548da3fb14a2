#include "world/census.h"

#include "base/region.h"
#include "world/scatter.h"

#define TILE_SIZE 256.0 /* m counted at a time */

bool world_census(const World *world, Census *census, weald_error *error) {
    const double reach = world->def.camera.distance;
    const weald_region region =
        region_overlap(ground_bounds(&world->ground), region_square(-reach, -reach, 2.0 * reach));
    *census = (Census){0};
    PlantList plants = {0};
    bool counted = true;
    for (int row = 0; counted && region.z0 + row * TILE_SIZE < region.z1; row++) {
        for (int column = 0; counted && region.x0 + column * TILE_SIZE < region.x1; column++) {
            const weald_region tile = {region.x0 + column * TILE_SIZE, region.z0 + row * TILE_SIZE,
                                       region.x0 + (column + 1) * TILE_SIZE,
                                       region.z0 + (row + 1) * TILE_SIZE};
            plants.count = 0;
            counted = scatter_trees(world, region_overlap(tile, region), &plants, error);
            census->trees += plants.count;
        }
    }
    free(plants.items);
    return counted;
}
