#include "render/tile_store.h"

#include "base/scalar.h"

#define WIDEST_TEXTURE 2048 /* texels: what every device has */
#define TILES_AT_ONCE 128

typedef struct Filling {
    TileStore *store;
    const int *slots;
    TileMaker *make;
    void *owner;
} Filling;

bool tile_store_create(TileStore *store, int capacity, int records_per_tile, weald_error *error) {
    *store = (TileStore){
        .records_per_tile = records_per_tile,
        .tiles_per_row = WIDEST_TEXTURE / records_per_tile,
    };
    const TextureDef def = {
        .format = GL_RGBA32UI,
        .width = store->tiles_per_row * records_per_tile,
        .height = (capacity + store->tiles_per_row - 1) / store->tiles_per_row,
        .unfiltered = true,
    };
    store->texture = texture_create(UNIT_DATA, &def);
    store->staging = allocate((size_t)TILES_AT_ONCE * records_per_tile, RECORD_BYTES, error);
    return store->staging && tile_cache_create(&store->cache, capacity, error);
}

static void *staged_records(const TileStore *store, size_t index) {
    return store->staging + index * store->records_per_tile * RECORD_BYTES;
}

static bool make_tile(void *context, size_t index, weald_error *error) {
    const Filling *filling = context;
    const int slot = filling->slots[index];
    return filling->make(filling->owner, filling->store->cache.slots[slot].key, slot,
                         staged_records(filling->store, index), error);
}

bool tile_store_fill(TileStore *store, Jobs *jobs, TileMaker *make, void *owner,
                     weald_error *error) {
    TileCache *cache = &store->cache;
    for (size_t first = 0; first < cache->unfilled.count; first += TILES_AT_ONCE) {
        const size_t count = MIN(cache->unfilled.count - first, TILES_AT_ONCE);
        Filling filling = {store, cache->unfilled.items + first, make, owner};
        if (!jobs_run(jobs, count, make_tile, &filling, error)) {
            tile_cache_clear(cache);
            return false;
        }
        texture_bind(UNIT_DATA, store->texture);
        for (size_t i = 0; i < count; i++) {
            float texel[2];
            tile_store_locate(store, filling.slots[i], texel);
            glTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)texel[0], (GLint)texel[1],
                            store->records_per_tile, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                            staged_records(store, i));
        }
    }
    cache->unfilled.count = 0;
    return true;
}

void tile_store_locate(const TileStore *store, int slot, float texel[2]) {
    const int row = slot / store->tiles_per_row;
    texel[0] = (float)(slot % store->tiles_per_row * store->records_per_tile);
    texel[1] = (float)row;
}

void tile_store_release(TileStore *store) {
    tile_cache_release(&store->cache);
    glDeleteTextures(1, &store->texture);
    free(store->staging);
    *store = (TileStore){0};
}
