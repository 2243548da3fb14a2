/* Remembers the range of the ground under tiles. Sampling it anew would be most of the cost of
 * choosing which tiles to draw. */
#pragma once

#include <string.h>

#include "base/hash.h"
#include "land/height/ground.h"
#include "render/tiles/tile_cache.h"

#define HEIGHT_MEMO_SIZE 8192

typedef struct KnownHeights {
    TileKey key;
    bool known;
    HeightRange heights;
} KnownHeights;

/* Starts as all zeros. */
typedef struct HeightMemo {
    KnownHeights entries[HEIGHT_MEMO_SIZE];
} HeightMemo;

/* A key must always go with the same region. */
static inline HeightRange height_memo_range(HeightMemo *memo, const Ground *ground, TileKey key,
                                            weald_region region) {
    KnownHeights *entry =
        &memo->entries[hash_cell((uint32_t)key.level, key.column, key.row) % HEIGHT_MEMO_SIZE];
    if (!entry->known || memcmp(&entry->key, &key, sizeof key) != 0) {
        *entry = (KnownHeights){key, true, ground_height_range(ground, region)};
    }
    return entry->heights;
}
