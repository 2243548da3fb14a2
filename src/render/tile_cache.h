/* Keeps track of which tile each of a fixed number of slots holds. Its owner keeps the contents,
 * in arrays or textures indexed by slot. */
#pragma once

#include "base/memory.h"

#define NO_SLOT (-1)

typedef struct TileKey {
    int32_t level, column, row;
} TileKey;

typedef struct TileSlot {
    TileKey key;
    uint32_t last_frame; /* 0 while empty */
    int next;            /* in its chain */
} TileSlot;

typedef struct TileCache {
    TileSlot *slots;
    int *chains; /* the first slot for each hash */
    int capacity;
    int hand;               /* where the search for a slot to reuse goes on from */
    ARRAY_OF(int) unfilled; /* slots given out whose contents the owner has yet to make */
} TileCache;

bool tile_cache_create(TileCache *cache, int capacity, weald_error *error);

/* The tile's slot. A new tile takes a slot that this frame has not used, which joins `unfilled`;
 * NO_SLOT if there is none. Frames count from 1. */
int tile_cache_claim(TileCache *cache, TileKey key, uint32_t frame);

/* Empties every slot. */
void tile_cache_clear(TileCache *cache);

void tile_cache_release(TileCache *cache);
