/* Carries plants over from the tiles of the world before an edit. */
#include "render/tiles/plant_tiles.h"

/* An outdated tile may name a layer or a variant that has gone. */
static void drop_unknown(const PlantTiles *tiles, PlantTile *tile) {
    const World *world = tiles->world;
    size_t kept = 0;
    for (size_t i = 0; i < tile->plants.count; i++) {
        const Plant *tree = &tile->plants.items[i];
        if (tree->layer < world->layer_count &&
            plant_tiles_hold(tiles, &world->layers[tree->layer]) &&
            tree->variant < world->layers[tree->layer].variant_count) {
            tile->plants.items[kept++] = *tree;
        }
    }
    tile->plants.count = kept;
    for (size_t i = 0; i < tile->props.count; i++) {
        tile->props.items[i].variant %= tiles->only->variant_count;
    }
}

static void take_tile(PlantTiles *tiles, const TileSlot *from, PlantTile *tile) {
    const int slot = tile_cache_adopt(&tiles->cache, from->key, from->last_frame);
    if (slot != NO_SLOT) {
        tiles->cache.slots[slot].missed_edits = from->missed_edits;
        tiles->tiles[slot] = *tile;
        *tile = (PlantTile){0};
    }
}

/* The slot of a tile that is being put together from older ones, or NO_SLOT. */
static int slot_for_pieces(PlantTiles *tiles, TileKey key, const TileSlot *from) {
    int slot = tile_cache_find(&tiles->cache, key);
    if (slot == NO_SLOT) {
        slot = tile_cache_adopt(&tiles->cache, key, from->last_frame);
        if (slot == NO_SLOT) {
            return NO_SLOT;
        }
        tiles->tiles[slot].feet = (HeightRange){INFINITY, -INFINITY};
        plant_tiles_number(tiles, slot);
    }
    TileSlot *held = &tiles->cache.slots[slot];
    held->last_frame = MAX(held->last_frame, from->last_frame);
    held->missed_edits = MAX(held->missed_edits, MAX(from->missed_edits, 1));
    return slot;
}

/* A plant that there is no memory for is left out, until its tile is made again. */
static void add_plants_in(PlantTile *tile, weald_region region, const PlantTile *from) {
    weald_error ignored;
    bool has_room = true;
    tile->feet.low = MIN(tile->feet.low, from->feet.low);
    tile->feet.high = MAX(tile->feet.high, from->feet.high);
    for (size_t i = 0; has_room && i < from->plants.count; i++) {
        const Plant *tree = &from->plants.items[i];
        has_room = !region_holds(region, tree->position.x, tree->position.z) ||
                   ARRAY_PUSH(&tile->plants, *tree, &ignored);
    }
    for (size_t i = 0; has_room && i < from->props.count; i++) {
        PropInstance prop = from->props.items[i];
        prop.foot.x = (float)(prop.place.x - region.x0);
        prop.foot.z = (float)(prop.place.z - region.z0);
        has_room = !region_holds(region, prop.place.x, prop.place.z) ||
                   ARRAY_PUSH(&tile->props, prop, &ignored);
    }
}

/* Shares the plants of a tile of another size among those that it overlaps. */
static void divide_tile(PlantTiles *tiles, weald_region region, const TileSlot *from,
                        const PlantTile *tile) {
    region = region_overlap(region, region_widen(tiles->bounds, tiles->side));
    TileKey key = {.row = floor_to_int(region.z0 / tiles->side)};
    for (; key.row * tiles->side < region.z1; key.row++) {
        key.column = floor_to_int(region.x0 / tiles->side);
        for (; key.column * tiles->side < region.x1; key.column++) {
            const int slot = slot_for_pieces(tiles, key, from);
            if (slot != NO_SLOT) {
                add_plants_in(&tiles->tiles[slot], plant_tile_region(tiles, key), tile);
            }
        }
    }
}

static int compare_ranks(const void *first, const void *second) {
    const float gap = ((const PropInstance *)first)->rank - ((const PropInstance *)second)->rank;
    return (gap > 0.0f) - (gap < 0.0f);
}

static void sort_props(PlantTiles *tiles) {
    for (PlantTile *tile = tiles->tiles; tile < tiles->tiles + tiles->cache.capacity; tile++) {
        if (tile->props.count > 1) {
            qsort(tile->props.items, tile->props.count, sizeof(PropInstance), compare_ranks);
        }
    }
}

void plant_tiles_inherit(PlantTiles *tiles, PlantTiles *earlier) {
    const double most_pieces = 4.0; /* along a side; more are not worth dividing a tile into */
    tiles->last_serial = earlier->last_serial;
    if (earlier->side > most_pieces * tiles->side || region_is_empty(tiles->bounds)) {
        return;
    }
    tile_cache_rest(&earlier->cache);
    for (int i = 0; i < earlier->cache.capacity; i++) {
        const TileSlot *slot = &earlier->cache.slots[i];
        if (slot->last_frame == 0) {
            continue;
        }
        drop_unknown(tiles, &earlier->tiles[i]);
        if (tiles->side == earlier->side) {
            take_tile(tiles, slot, &earlier->tiles[i]);
        } else {
            divide_tile(tiles, plant_tile_region(earlier, slot->key), slot, &earlier->tiles[i]);
        }
    }
    if (tiles->side != earlier->side) {
        sort_props(tiles);
    }
}
