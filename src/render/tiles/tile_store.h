/* A cache of tiles whose contents are records in a texture, for vertex shaders to read. A record is
 * four 32-bit words, and a tile's records lie side by side in one row. */
#pragma once

#include "base/jobs.h"
#include "gpu/gl.h"
#include "render/tiles/tile_cache.h"

#define RECORD_BYTES 16

typedef struct TileStore {
    TileCache cache;
    GLuint texture;
    int records_per_tile;
    int tiles_per_row;
} TileStore;

/* The maker's payloads are a tile's records; the store delivers them itself. */
bool tile_store_create(TileStore *store, int capacity, int records_per_tile, TileMaker maker,
                       weald_error *error);

/* For a store that has no jobs. `store` is empty, and `from` is left so. */
void tile_store_move(TileStore *store, TileStore *from, void *owner);

/* The texel of a slot's first record, as column and row. */
void tile_store_locate(const TileStore *store, int slot, float texel[2]);

void tile_store_release(TileStore *store);
