#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for read-write locks */

#include "land/water/river_tiles.h"

#include <pthread.h>
#include <stdatomic.h>

#define SLOTS_ACROSS 32
#define CELLS_ACROSS 32 /* of a tile: one bit for each in a row's word */

/* Whether a cell is within the reach of a river, or within the margin of one. */
typedef enum Nearness {
    WITHIN_REACH,
    WITHIN_MARGIN,
    NEARNESS_COUNT,
} Nearness;

/* Each word of `rows` has the tile's tag above the bits of a row of cells. One load therefore tells
 * a place that it is far from every river, and only the others take the lock. */
typedef struct Slot {
    _Atomic uint64_t rows[NEARNESS_COUNT][CELLS_ACROSS];
    pthread_rwlock_t lock; /* for the rest */
    uint32_t tag;          /* 0 until it has a tile */
    RiverMap map;
} Slot;

struct RiverTiles {
    RiverSource source;
    double cells_per_metre;
    int owners;
    atomic_bool failed;
    Slot slots[SLOTS_ACROSS * SLOTS_ACROSS];
};

/* Counted from far beyond the world's corner, so that none is negative. */
typedef struct Cell {
    uint32_t column, row;
} Cell;

#define FIRST_CELL (1 << 24)

RiverTiles *river_tiles_create(RiverSource source, weald_error *error) {
    RiverTiles *tiles = allocate(1, sizeof *tiles, error);
    if (!tiles) {
        return NULL;
    }
    tiles->owners = 1;
    tiles->source = source;
    tiles->cells_per_metre = CELLS_ACROSS / source.tile_size;
    for (size_t i = 0; i < COUNT_OF(tiles->slots); i++) {
        tiles->slots[i].lock = (pthread_rwlock_t)PTHREAD_RWLOCK_INITIALIZER;
    }
    return tiles;
}

RiverTiles *river_tiles_share(RiverTiles *tiles) {
    if (tiles) {
        tiles->owners++;
    }
    return tiles;
}

void river_tiles_destroy(RiverTiles *tiles) {
    if (!tiles || --tiles->owners > 0) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(tiles->slots); i++) {
        pthread_rwlock_destroy(&tiles->slots[i].lock);
        river_map_release(&tiles->slots[i].map);
    }
    free(tiles);
}

double river_tiles_deepest(const RiverTiles *tiles) {
    return tiles->source.deepest;
}

static uint32_t cell_number(const RiverTiles *tiles, double metres) {
    const double cells =
        clamp(metres * tiles->cells_per_metre, -0.5 * FIRST_CELL, 0.5 * FIRST_CELL);
    return (uint32_t)(floor_to_int(cells) + FIRST_CELL);
}

static Cell cell_at(const RiverTiles *tiles, Point place) {
    return (Cell){cell_number(tiles, place.x), cell_number(tiles, place.z)};
}

static uint32_t tag_of(Cell cell) {
    const uint32_t period = SLOTS_ACROSS * CELLS_ACROSS;
    return cell.row / period << 16 | cell.column / period;
}

static Slot *slot_of(RiverTiles *tiles, Cell cell) {
    return &tiles->slots[cell.row / CELLS_ACROSS % SLOTS_ACROSS * SLOTS_ACROSS +
                         cell.column / CELLS_ACROSS % SLOTS_ACROSS];
}

static bool is_known_clear(RiverTiles *tiles, Cell cell, Nearness nearness) {
    const uint64_t row = atomic_load_explicit(
        &slot_of(tiles, cell)->rows[nearness][cell.row % CELLS_ACROSS], memory_order_relaxed);
    return row >> 32 == tag_of(cell) && !(row >> cell.column % CELLS_ACROSS & 1u);
}

static void mark_cells(Slot *slot, weald_region tile, Nearness nearness) {
    const double side = (tile.x1 - tile.x0) / CELLS_ACROSS;
    const double margin = nearness == WITHIN_MARGIN ? RIVER_TILE_MARGIN : 0.0;
    for (int row = 0; row < CELLS_ACROSS; row++) {
        uint64_t word = (uint64_t)slot->tag << 32;
        for (int column = 0; column < CELLS_ACROSS; column++) {
            const weald_region cell =
                region_square(tile.x0 + column * side, tile.z0 + row * side, side);
            word |= (uint64_t)river_map_touches(&slot->map, region_widen(cell, margin)) << column;
        }
        atomic_store_explicit(&slot->rows[nearness][row], word, memory_order_relaxed);
    }
}

static double tile_corner(const RiverTiles *tiles, uint32_t cell) {
    const int32_t tile = (int32_t)(cell / CELLS_ACROSS) - FIRST_CELL / CELLS_ACROSS;
    return tile * tiles->source.tile_size;
}

static void fill_slot(RiverTiles *tiles, const Ground *ground, Slot *slot, Cell cell) {
    const weald_region tile = region_square(tile_corner(tiles, cell.column),
                                            tile_corner(tiles, cell.row), tiles->source.tile_size);
    RiverMap *map = &slot->map;
    weald_error error;
    river_map_release(map);
    if (!tiles->source.find(ground, region_widen(tile, RIVER_TILE_MARGIN), &map->courses, &error) ||
        !river_map_build(map, &error)) {
        river_map_release(map);
        tiles->failed = true;
    }
    ARRAY_SHRINK(&map->courses);
    slot->tag = tag_of(cell);
    mark_cells(slot, tile, WITHIN_REACH);
    mark_cells(slot, tile, WITHIN_MARGIN);
}

/* Returns the slot locked, with the cell's tile in it. */
static Slot *lock_tile(RiverTiles *tiles, const Ground *ground, Cell cell) {
    Slot *slot = slot_of(tiles, cell);
    pthread_rwlock_rdlock(&slot->lock);
    if (slot->tag == tag_of(cell)) {
        return slot;
    }
    pthread_rwlock_unlock(&slot->lock);
    pthread_rwlock_wrlock(&slot->lock);
    if (slot->tag != tag_of(cell)) {
        fill_slot(tiles, ground, slot, cell);
    }
    return slot;
}

RiverSite river_tiles_site(RiverTiles *tiles, const Ground *ground, Point place) {
    const Cell cell = cell_at(tiles, place);
    if (is_known_clear(tiles, cell, WITHIN_REACH)) {
        return NO_RIVER;
    }
    Slot *slot = lock_tile(tiles, ground, cell);
    const RiverSite site = river_map_site(&slot->map, place);
    pthread_rwlock_unlock(&slot->lock);
    return site;
}

void river_tiles_nearest(RiverTiles *tiles, const Ground *ground, Point place,
                         ChannelOffset *nearest) {
    const Cell cell = cell_at(tiles, place);
    if (is_known_clear(tiles, cell, WITHIN_MARGIN)) {
        return;
    }
    ChannelOffset found = {.across = MIN(channel_distance(nearest), RIVER_TILE_MARGIN)};
    Slot *slot = lock_tile(tiles, ground, cell);
    river_map_nearest(&slot->map, place, &found);
    pthread_rwlock_unlock(&slot->lock);
    if (found.middle.half_width > 0.0f) {
        *nearest = found;
    }
}

void river_tiles_visit(RiverTiles *tiles, const Ground *ground, weald_region region,
                       StretchVisitor *visit, void *context) {
    const Cell first = cell_at(tiles, (Point){region.x0, region.z0});
    const Cell last = cell_at(tiles, (Point){region.x1, region.z1});
    for (uint32_t row = first.row / CELLS_ACROSS; row <= last.row / CELLS_ACROSS; row++) {
        for (uint32_t column = first.column / CELLS_ACROSS; column <= last.column / CELLS_ACROSS;
             column++) {
            Slot *slot =
                lock_tile(tiles, ground, (Cell){column * CELLS_ACROSS, row * CELLS_ACROSS});
            river_map_visit(&slot->map, region, visit, context);
            pthread_rwlock_unlock(&slot->lock);
        }
    }
}

bool river_tiles_check(const RiverTiles *tiles, weald_error *error) {
    return !tiles || !tiles->failed || FAIL(error, "out of memory while finding rivers");
}
