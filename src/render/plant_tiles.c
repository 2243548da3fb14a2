#include "render/plant_tiles.h"

#include "base/region.h"

#define PLANTS_PER_TILE 200.0 /* what a tile's size aims at */
#define MOST_TILES_IN_REACH 16.0
#define WIDEST_TILE 256.0 /* m, unless the reach needs more */

bool plant_tiles_create(PlantTiles *tiles, const World *world, const Layer *layer, double reach,
                        weald_error *error) {
    const double by_density = sqrt(PLANTS_PER_TILE / MAX(layer->def->density, 1e-9));
    const double side = MAX(MIN(by_density, WIDEST_TILE), reach / MOST_TILES_IN_REACH);
    *tiles = (PlantTiles){.world = world, .layer = layer, .reach = reach, .side = ceil(side)};
    const int across = 2 * (int)(reach / tiles->side) + 3;
    const int capacity = across * across;
    tiles->tiles = allocate(capacity, sizeof *tiles->tiles, error);
    return tiles->tiles && ARRAY_RESERVE(&tiles->chosen, (size_t)capacity, error) &&
           tile_cache_create(&tiles->cache, capacity, error);
}

static weald_region tile_region(const PlantTiles *tiles, TileKey key) {
    return region_square(key.column * tiles->side, key.row * tiles->side, tiles->side);
}

static bool sees_plants(const PlantTiles *tiles, const Frame *frame, LensId lens, TileKey key,
                        HeightRange feet) {
    const Layer *layer = tiles->layer;
    const double sway = 0.2 * layer->height;
    const weald_region region = region_widen(tile_region(tiles, key), layer->reach + sway);
    return frame_sees(frame, lens, region, feet.low - sway, feet.high + layer->height);
}

static bool is_wanted(const PlantTiles *tiles, const Frame *frame, TileKey key) {
    const weald_region region = tile_region(tiles, key);
    if (frame_distance_to(frame, region) > tiles->reach) {
        return false;
    }
    const HeightRange feet = ground_height_range(&tiles->world->ground, region);
    for (LensId lens = 0; lens < LENS_COUNT; lens++) {
        if (sees_plants(tiles, frame, lens, key, feet)) {
            return true;
        }
    }
    return false;
}

static bool fill_tile(void *context, size_t index, weald_error *error) {
    PlantTiles *tiles = context;
    const int slot = tiles->cache.unfilled.items[index];
    PlantTile *tile = &tiles->tiles[slot];
    tile->plants.count = 0;
    tile->low = INFINITY;
    tile->high = -INFINITY;
    const weald_region region = tile_region(tiles, tiles->cache.slots[slot].key);
    if (!scatter_layer(tiles->world, tiles->layer, region, &tile->plants, error)) {
        return false;
    }
    for (size_t i = 0; i < tile->plants.count; i++) {
        tile->low = MIN(tile->low, tile->plants.items[i].position.y);
        tile->high = MAX(tile->high, tile->plants.items[i].position.y);
    }
    return true;
}

bool plant_tiles_choose(PlantTiles *tiles, const Frame *frame, weald_error *error) {
    const weald_region eye = region_square(frame->eye.x, frame->eye.z, 0.0);
    const weald_region near =
        region_overlap(region_widen(eye, tiles->reach), scatter_bounds(tiles->world, tiles->layer));
    tiles->chosen.count = 0;
    if (region_is_empty(near)) {
        return true;
    }
    const int32_t first_column = floor_to_int(near.x0 / tiles->side);
    TileKey key = {0};
    for (key.row = floor_to_int(near.z0 / tiles->side); key.row * tiles->side < near.z1;
         key.row++) {
        for (key.column = first_column; key.column * tiles->side < near.x1; key.column++) {
            if (is_wanted(tiles, frame, key)) {
                const int slot = tile_cache_claim(&tiles->cache, key, frame->number);
                tiles->chosen.items[tiles->chosen.count++] = slot; /* there is room for them all */
            }
        }
    }
    if (!jobs_run(tiles->world->jobs, tiles->cache.unfilled.count, fill_tile, tiles, error)) {
        tile_cache_clear(&tiles->cache);
        return false;
    }
    tiles->cache.unfilled.count = 0;
    return true;
}

bool plant_tiles_seen(const PlantTiles *tiles, int slot, const Frame *frame, LensId lens) {
    const PlantTile *tile = &tiles->tiles[slot];
    const HeightRange feet = {tile->low, tile->high};
    return tile->plants.count > 0 &&
           sees_plants(tiles, frame, lens, tiles->cache.slots[slot].key, feet);
}

void plant_tiles_release(PlantTiles *tiles) {
    for (int slot = 0; slot < tiles->cache.capacity; slot++) {
        free(tiles->tiles[slot].plants.items);
    }
    free(tiles->tiles);
    free(tiles->chosen.items);
    tile_cache_release(&tiles->cache);
    *tiles = (PlantTiles){0};
}
