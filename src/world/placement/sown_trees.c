#include "world/placement/sown_trees.h"

#include "base/region.h"
#include "world/placement/form_choice.h"
#include "world/placement/layer_scatter.h"

#define TILE_SIZE 128.0 /* m */
#define MOST_TILES 16384
#define MOST_TREES 4e6 /* by the layers' densities */

static bool sow_tile(void *context, size_t index, weald_error *error) {
    const SownTrees *sown = context;
    const size_t column = index % sown->columns;
    const size_t row = index / sown->columns;
    const weald_region tile = region_square(sown->region.x0 + TILE_SIZE * (double)column,
                                            sown->region.z0 + TILE_SIZE * (double)row, TILE_SIZE);
    const bool is_sown = scatter_all_sown(sown->world, region_overlap(tile, sown->region),
                                          &sown->tiles[index], error);
    ARRAY_SHRINK(&sown->tiles[index]);
    return is_sown;
}

static double most_trees(const World *world, weald_region region) {
    double density = 0.0;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        density += layer->kind == LAYER_TREE ? layer_capped_density(layer) : 0.0;
    }
    return density * region_area(region);
}

bool sown_trees_create(SownTrees *sown, const World *world, weald_region region,
                       weald_error *error) {
    region = region_widen(region, MAX(stand_reach(world) + 2.0 * TRUNK_GAP, NEIGHBOUR_REACH));
    region.x0 = floor(region.x0); /* so that the tiles' edges are exact */
    region.z0 = floor(region.z0);
    const double columns = ceil((region.x1 - region.x0) / TILE_SIZE);
    const double rows = ceil((region.z1 - region.z0) / TILE_SIZE);
    if (region_is_empty(region) || columns * rows > MOST_TILES ||
        most_trees(world, region) > MOST_TREES) {
        return true;
    }
    *sown = (SownTrees){world, region, (size_t)columns, (size_t)rows, NULL};
    sown->tiles = allocate(sown->columns * sown->rows, sizeof *sown->tiles, error);
    return sown->tiles && jobs_run(world->jobs, sown->columns * sown->rows, sow_tile, sown, error);
}

static size_t tile_at(double offset, size_t count) {
    return (size_t)clamp(offset / TILE_SIZE, 0.0, (double)count - 1.0);
}

static bool add_trees_in(const PlantList *tile, int layer, weald_region region, PlantList *trees,
                         weald_error *error) {
    for (size_t i = 0; i < tile->count; i++) {
        const Plant *tree = &tile->items[i];
        if ((layer == NO_TREE_LAYER || tree->layer == layer) &&
            region_holds(region, tree->position.x, tree->position.z) &&
            !ARRAY_PUSH(trees, *tree, error)) {
            return false;
        }
    }
    return true;
}

bool sown_trees_find(const SownTrees *sown, const Layer *layer, weald_region region,
                     PlantList *trees, weald_error *error) {
    const size_t first_column = tile_at(region.x0 - sown->region.x0, sown->columns);
    const size_t last_column = tile_at(region.x1 - sown->region.x0, sown->columns);
    const size_t last_row = tile_at(region.z1 - sown->region.z0, sown->rows);
    const int wanted = layer ? (int)(layer - sown->world->layers) : NO_TREE_LAYER;
    bool found = true;
    for (size_t row = tile_at(region.z0 - sown->region.z0, sown->rows); row <= last_row; row++) {
        for (size_t column = first_column; found && column <= last_column; column++) {
            found = add_trees_in(&sown->tiles[row * sown->columns + column], wanted, region, trees,
                                 error);
        }
    }
    return found;
}

void sown_trees_release(SownTrees *sown) {
    for (size_t i = 0; sown->tiles && i < sown->columns * sown->rows; i++) {
        free(sown->tiles[i].items);
    }
    free(sown->tiles);
}
