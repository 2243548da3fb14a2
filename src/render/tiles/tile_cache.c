#include "render/tiles/tile_cache.h"

#include "base/hash.h"
#include "base/region.h"

bool tile_cache_create(TileCache *cache, int capacity, const TileMaker *maker, weald_error *error) {
    *cache = (TileCache){.maker = *maker};
    cache->slots = allocate(capacity, sizeof *cache->slots, error);
    cache->chains = allocate(capacity, sizeof *cache->chains, error);
    cache->payloads = allocate((size_t)2 * TILE_ORDERS, MAX(maker->payload_size, 1), error);
    if (!cache->slots || !cache->chains || !cache->payloads ||
        !ARRAY_RESERVE(&cache->unfilled, (size_t)capacity, error)) {
        tile_cache_release(cache);
        return false;
    }
    cache->capacity = capacity;
    for (int i = 0; i < TILE_ORDERS; i++) {
        cache->orders[i].slot = NO_SLOT;
    }
    tile_cache_clear(cache);
    return true;
}

static int *chain_of(TileCache *cache, TileKey key) {
    const uint32_t hash = hash_cell((uint32_t)key.level, key.column, key.row);
    return &cache->chains[hash % (uint32_t)cache->capacity];
}

static bool holds(const TileSlot *slot, TileKey key) {
    return slot->key.level == key.level && slot->key.column == key.column &&
           slot->key.row == key.row && slot->last_frame != 0;
}

int tile_cache_find(TileCache *cache, TileKey key) {
    int slot = *chain_of(cache, key);
    while (slot != NO_SLOT && !holds(&cache->slots[slot], key)) {
        slot = cache->slots[slot].next;
    }
    return slot;
}

static void empty_slot(TileCache *cache, int slot) {
    if (cache->slots[slot].last_frame != 0) {
        int *link = chain_of(cache, cache->slots[slot].key);
        while (*link != slot) {
            link = &cache->slots[*link].next;
        }
        *link = cache->slots[slot].next;
    }
    cache->slots[slot] = (TileSlot){.next = NO_SLOT};
}

/* Gives the tile a slot that was last used before `stale`, if there is one. */
static int take_slot(TileCache *cache, TileKey key, uint32_t stale, uint32_t frame) {
    for (int tried = 0; tried < cache->capacity; tried++) {
        const int slot = cache->hand;
        cache->hand = (slot + 1) % cache->capacity;
        if (!cache->slots[slot].ordered && cache->slots[slot].last_frame < MAX(stale, 1)) {
            empty_slot(cache, slot);
            int *chain = chain_of(cache, key);
            cache->slots[slot] = (TileSlot){.key = key, .last_frame = frame, .next = *chain};
            *chain = slot;
            return slot;
        }
    }
    return NO_SLOT;
}

int tile_cache_claim(TileCache *cache, TileKey key, uint32_t frame) {
    /* Frames claim tiles in much the same order, so the search is seldom needed. */
    int *follower = &cache->slots[cache->last_claimed].follower;
    int slot = holds(&cache->slots[*follower], key) ? *follower : tile_cache_find(cache, key);
    if (slot != NO_SLOT) {
        *follower = slot;
        cache->last_claimed = slot;
        cache->slots[slot].last_frame = frame;
        cache->slots[slot].claimed = true;
        return slot;
    }
    /* Spare what has been prefetched, or else what the last frame used, for as long as may be. */
    slot = take_slot(cache, key, cache->survey.frame > 0 ? cache->survey.frame : frame - 1, frame);
    if (slot == NO_SLOT) {
        slot = take_slot(cache, key, frame, frame);
    }
    if (slot != NO_SLOT) {
        cache->unfilled.items[cache->unfilled.count++] = slot;
    }
    return slot;
}

static void *payload_at(const TileCache *cache, size_t index) {
    return cache->payloads + index * cache->maker.payload_size;
}

static bool make_slot(const TileCache *cache, int slot, size_t payload, weald_error *error) {
    return cache->maker.make(cache->maker.owner, cache->slots[slot].key, slot,
                             payload_at(cache, payload), error);
}

static void deliver(const TileCache *cache, int slot, size_t payload) {
    if (cache->maker.deliver) {
        cache->maker.deliver(cache->maker.receiver, slot, payload_at(cache, payload));
    }
}

/* Makes a tile from the end of `unfilled`. */
static bool make_unfilled(void *context, size_t index, weald_error *error) {
    const TileCache *cache = context;
    const int slot = cache->unfilled.items[cache->unfilled.count - 1 - index];
    return make_slot(cache, slot, TILE_ORDERS + index, error);
}

static bool make_ordered(void *context, size_t index, weald_error *error) {
    const TileCache *cache = context;
    return make_slot(cache, cache->orders[index].slot, index, error);
}

static void close_order(TileCache *cache, TileOrder *order) {
    cache->slots[order->slot].ordered = false;
    order->slot = NO_SLOT;
    cache->order_count--;
}

static bool collect_orders(TileCache *cache, weald_error *error) {
    Jobs *jobs = cache->maker.jobs;
    for (size_t i = 0; cache->order_count > 0 && i < TILE_ORDERS; i++) {
        TileOrder *order = &cache->orders[i];
        if (order->slot != NO_SLOT &&
            (cache->slots[order->slot].claimed || jobs_is_done(jobs, &order->task))) {
            if (!jobs_finish(jobs, &order->task, error)) {
                return false;
            }
            deliver(cache, order->slot, i);
            close_order(cache, order);
        }
    }
    return true;
}

bool tile_cache_fill(TileCache *cache, weald_error *error) {
    bool filled = collect_orders(cache, error);
    while (filled && cache->unfilled.count > 0) {
        const size_t count = MIN(cache->unfilled.count, TILE_ORDERS);
        filled = jobs_run(cache->maker.jobs, count, make_unfilled, cache, error);
        for (size_t i = 0; filled && i < count; i++) {
            deliver(cache, cache->unfilled.items[--cache->unfilled.count], TILE_ORDERS + i);
        }
    }
    if (!filled) {
        tile_cache_clear(cache);
    }
    return filled;
}

bool tile_cache_begin_survey(TileCache *cache, DVec3 eye, double step, uint32_t frame) {
    const bool moved = dvec3_length(dvec3_sub(eye, cache->survey.eye)) >= step;
    const bool has_room = cache->order_count <= TILE_ORDERS / 2;
    if (!has_room || (cache->survey.complete && !moved)) {
        return false;
    }
    cache->survey.frame_before = cache->survey.frame;
    cache->survey.frame = frame;
    cache->survey.eye = eye;
    cache->survey.complete = true;
    return true;
}

void tile_cache_prefetch(TileCache *cache, TileKey key) {
    int slot = tile_cache_find(cache, key);
    if (slot != NO_SLOT) {
        cache->slots[slot].last_frame = cache->survey.frame;
        return;
    }
    if (cache->order_count == TILE_ORDERS) {
        cache->survey.complete = false;
        return;
    }
    slot = take_slot(cache, key, cache->survey.frame_before, cache->survey.frame);
    if (slot == NO_SLOT) {
        return;
    }
    size_t index = 0;
    while (cache->orders[index].slot != NO_SLOT) {
        index++;
    }
    cache->slots[slot].ordered = true;
    cache->orders[index].slot = slot;
    cache->order_count++;
    jobs_submit(cache->maker.jobs, &cache->orders[index].task, make_ordered, cache, index);
}

void tile_cache_rest(TileCache *cache) {
    for (size_t i = 0; cache->order_count > 0 && i < TILE_ORDERS; i++) {
        TileOrder *order = &cache->orders[i];
        const int slot = order->slot;
        if (slot != NO_SLOT) {
            jobs_cancel(cache->maker.jobs, &order->task);
            close_order(cache, order);
            empty_slot(cache, slot);
        }
    }
    cache->survey.complete = false;
}

void tile_cache_outdate(TileCache *cache, weald_region changed) {
    tile_cache_rest(cache);
    for (TileSlot *slot = cache->slots; slot < cache->slots + cache->capacity; slot++) {
        if (slot->last_frame != 0) {
            slot->missed_edits +=
                regions_touch(changed, cache->maker.region_of(cache->maker.owner, slot->key));
        }
    }
}

bool tile_cache_remake(TileCache *cache, int slot, weald_error *error) {
    if (!make_slot(cache, slot, TILE_ORDERS, error)) {
        empty_slot(cache, slot);
        return false;
    }
    deliver(cache, slot, TILE_ORDERS);
    cache->slots[slot].missed_edits = 0;
    return true;
}

void tile_cache_drop_outdated(TileCache *cache) {
    for (int slot = 0; slot < cache->capacity; slot++) {
        if (cache->slots[slot].missed_edits > 0) {
            empty_slot(cache, slot);
        }
    }
}

int tile_cache_adopt(TileCache *cache, TileKey key, uint32_t frame) {
    return take_slot(cache, key, 1, frame);
}

void tile_cache_clear(TileCache *cache) {
    tile_cache_rest(cache);
    for (int i = 0; i < cache->capacity; i++) {
        cache->slots[i] = (TileSlot){.next = NO_SLOT};
        cache->chains[i] = NO_SLOT;
    }
    cache->unfilled.count = 0;
}

void tile_cache_release(TileCache *cache) {
    tile_cache_rest(cache);
    free(cache->slots);
    free(cache->chains);
    free(cache->payloads);
    free(cache->unfilled.items);
    *cache = (TileCache){0};
}
