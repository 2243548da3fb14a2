#include "render/tiles/tile_store.h"

#define WIDEST_TEXTURE 2048 /* texels: what every device has */

static void upload_tile(void *receiver, int slot, const void *records) {
    const TileStore *store = receiver;
    float texel[2];
    tile_store_locate(store, slot, texel);
    texture_bind(UNIT_DATA, store->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)texel[0], (GLint)texel[1], store->records_per_tile, 1,
                    GL_RGBA_INTEGER, GL_UNSIGNED_INT, records);
}

bool tile_store_create(TileStore *store, int capacity, int records_per_tile, TileMaker maker,
                       weald_error *error) {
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
    maker.deliver = upload_tile;
    maker.receiver = store;
    maker.payload_size = (size_t)records_per_tile * RECORD_BYTES;
    return tile_cache_create(&store->cache, capacity, &maker, error);
}

void tile_store_move(TileStore *store, TileStore *from, void *owner) {
    *store = *from;
    store->cache.maker.owner = owner;
    store->cache.maker.receiver = store;
    *from = (TileStore){0};
}

void tile_store_locate(const TileStore *store, int slot, float texel[2]) {
    const int row = slot / store->tiles_per_row;
    texel[0] = (float)(slot % store->tiles_per_row * store->records_per_tile);
    texel[1] = (float)row;
}

void tile_store_release(TileStore *store) {
    tile_cache_release(&store->cache);
    glDeleteTextures(1, &store->texture);
    *store = (TileStore){0};
}
