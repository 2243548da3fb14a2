/* Keeps tiles in a fixed number of slots, and has them made. Its owner holds their contents, in
 * arrays or textures indexed by slot.
 *
 * A tile that a frame claims is ready once that frame has called tile_cache_fill(), so a picture
 * never has holes. To spare frames that work, the owner also prefetches the tiles that the camera
 * is nearing, which are made in the background.
 *
 * An edit marks tiles as outdated. They are drawn as they were until tile_backlog.h has made them
 * again, or has dropped them. */
#pragma once

#include "base/jobs.h"
#include "base/memory.h"
#include "base/region.h"
#include "base/vec.h"

#define NO_SLOT (-1)
#define TILE_ORDERS 96 /* tiles that can be in the making at once */

typedef struct TileKey {
    int32_t level, column, row;
} TileKey;

typedef struct TileMaker {
    /* Runs on any thread. It may write the slot's own contents, and `payload`. */
    bool (*make)(void *owner, TileKey key, int slot, void *payload, weald_error *error);
    /* Runs on the drawing thread, with what `make` left in the payload. May be NULL. */
    void (*deliver)(void *receiver, int slot, const void *payload);
    void *owner, *receiver;
    size_t payload_size;
    Jobs *jobs; /* NULL makes every tile on the drawing thread, when it is claimed */
    /* All the ground on which a tile depends. Only tiles that can be outdated need these two. */
    weald_region (*region_of)(const void *owner, TileKey key);
    double importance; /* one that is so many times as far from an edit is as urgent */
} TileMaker;

typedef struct TileSlot {
    TileKey key;
    uint32_t last_frame;   /* 0 while empty */
    int next;              /* in its chain */
    int follower;          /* the slot that was claimed after it, last time */
    bool ordered;          /* it is being made in the background */
    bool claimed;          /* and a frame is waiting for it */
    uint32_t missed_edits; /* since it was made; with any, it is outdated */
} TileSlot;

typedef struct TileOrder {
    Task task;
    int slot; /* NO_SLOT while the order is free */
} TileOrder;

/* It must stay at one address. */
typedef struct TileCache {
    TileMaker maker;
    TileSlot *slots;
    int *chains; /* the first slot for each hash */
    int capacity;
    int hand; /* where the search for a slot to reuse goes on from */
    int last_claimed;
    ARRAY_OF(int) unfilled; /* slots that have been claimed, and must be made now */
    TileOrder orders[TILE_ORDERS];
    int order_count;
    uint8_t *payloads; /* one for each order, then as many for tiles made at once */
    struct {
        DVec3 eye;
        uint32_t frame, frame_before;
        bool complete; /* every tile that it prefetched could be ordered */
    } survey;
} TileCache;

bool tile_cache_create(TileCache *cache, int capacity, const TileMaker *maker, weald_error *error);

/* The tile's slot, or NO_SLOT if this frame has used them all. Frames count from 1. */
int tile_cache_claim(TileCache *cache, TileKey key, uint32_t frame);

/* Makes every claimed tile ready, and takes delivery of any others that are done. */
bool tile_cache_fill(TileCache *cache, weald_error *error);

/* Whether it is time to prefetch tiles again, as the eye has moved `step` m. If so, the owner calls
 * tile_cache_prefetch() for each tile that it wants kept or made, the most urgent first. */
bool tile_cache_begin_survey(TileCache *cache, DVec3 eye, double step, uint32_t frame);
void tile_cache_prefetch(TileCache *cache, TileKey key);

/* Calls off the background work. Until the next survey, no other thread uses the owner. */
void tile_cache_rest(TileCache *cache);

/* Marks the tiles that touch a region as outdated. */
void tile_cache_outdate(TileCache *cache, weald_region changed);

/* Makes a slot's tile again, on this thread. After a failure the slot is empty. */
bool tile_cache_remake(TileCache *cache, int slot, weald_error *error);

void tile_cache_drop_outdated(TileCache *cache);

/* The tile's slot, or NO_SLOT. It does not count as a use. */
int tile_cache_find(TileCache *cache, TileKey key);

/* Gives an empty slot to a tile that the owner fills itself; NO_SLOT if there is none. */
int tile_cache_adopt(TileCache *cache, TileKey key, uint32_t frame);

/* Empties every slot. */
void tile_cache_clear(TileCache *cache);

void tile_cache_release(TileCache *cache);
