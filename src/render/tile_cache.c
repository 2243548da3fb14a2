#include "render/tile_cache.h"

#include "base/hash.h"

bool tile_cache_create(TileCache *cache, int capacity, weald_error *error) {
    *cache = (TileCache){.capacity = capacity};
    cache->slots = allocate(capacity, sizeof *cache->slots, error);
    cache->chains = allocate(capacity, sizeof *cache->chains, error);
    if (!cache->slots || !cache->chains ||
        !ARRAY_RESERVE(&cache->unfilled, (size_t)capacity, error)) {
        tile_cache_release(cache);
        return false;
    }
    tile_cache_clear(cache);
    return true;
}

static int *chain_of(TileCache *cache, TileKey key) {
    const uint32_t hash = hash_cell((uint32_t)key.level, key.column, key.row);
    return &cache->chains[hash % (uint32_t)cache->capacity];
}

static void unchain(TileCache *cache, int slot) {
    int *link = chain_of(cache, cache->slots[slot].key);
    while (*link != slot) {
        link = &cache->slots[*link].next;
    }
    *link = cache->slots[slot].next;
}

/* A slot that neither this frame nor the last has used, or failing that, one of the last's. */
static int find_spare(TileCache *cache, uint32_t frame) {
    int spare = NO_SLOT;
    for (int tried = 0; tried < cache->capacity; tried++) {
        const int slot = cache->hand;
        const uint32_t last_frame = cache->slots[slot].last_frame;
        cache->hand = (slot + 1) % cache->capacity;
        if (last_frame == 0 || last_frame + 1 < frame) {
            return slot;
        }
        if (last_frame != frame) {
            spare = slot;
        }
    }
    return spare;
}

int tile_cache_claim(TileCache *cache, TileKey key, uint32_t frame) {
    int *chain = chain_of(cache, key);
    for (int slot = *chain; slot != NO_SLOT; slot = cache->slots[slot].next) {
        const TileKey held = cache->slots[slot].key;
        if (held.level == key.level && held.column == key.column && held.row == key.row) {
            cache->slots[slot].last_frame = frame;
            return slot;
        }
    }
    const int slot = find_spare(cache, frame);
    if (slot == NO_SLOT) {
        return NO_SLOT;
    }
    if (cache->slots[slot].last_frame != 0) {
        unchain(cache, slot);
    }
    cache->slots[slot] = (TileSlot){.key = key, .last_frame = frame, .next = *chain};
    *chain = slot;
    cache->unfilled.items[cache->unfilled.count++] = slot;
    return slot;
}

void tile_cache_clear(TileCache *cache) {
    for (int i = 0; i < cache->capacity; i++) {
        cache->slots[i] = (TileSlot){.next = NO_SLOT};
        cache->chains[i] = NO_SLOT;
    }
    cache->unfilled.count = 0;
}

void tile_cache_release(TileCache *cache) {
    free(cache->slots);
    free(cache->chains);
    free(cache->unfilled.items);
    *cache = (TileCache){0};
}
