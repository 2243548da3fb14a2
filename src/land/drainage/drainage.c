#include "land/drainage/drainage.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "base/memory.h"
#include "land/height/ground.h"

#define SLOT_COUNT 36

_Static_assert(TILE_APRON > PATCH_HOME, "a patch must lie within one tile");

typedef struct Slot {
    Step first;
    uint64_t last_use; /* 0 while it holds no tile */
} Slot;

/* Threads go on reading the tiles that there are while one of them makes another. */
struct DrainageCache {
    pthread_mutex_t reading; /* guards `slots` and `uses` */
    pthread_mutex_t making;  /* guards `survey` */
    int owners;
    uint64_t uses;
    Slot slots[SLOT_COUNT];
    DrainageSurvey survey;
    DrainageTile tiles[SLOT_COUNT];
};

bool drainage_create(Drainage *drainage, DrainagePlan plan, weald_error *error) {
    static _Atomic uint64_t made;
    DrainageCache *cache = allocate(1, sizeof *cache, error);
    if (!cache) {
        return false;
    }
    cache->owners = 1;
    cache->reading = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    cache->making = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    *drainage = (Drainage){plan, ++made, cache};
    return true;
}

Drainage drainage_share(const Drainage *drainage) {
    drainage->cache->owners++;
    return *drainage;
}

void drainage_release(Drainage *drainage) {
    if (drainage->cache && --drainage->cache->owners == 0) {
        pthread_mutex_destroy(&drainage->cache->reading);
        pthread_mutex_destroy(&drainage->cache->making);
        free(drainage->cache);
    }
    *drainage = (Drainage){0};
}

/* The origin is in the middle of a tile, so that most bounded grounds need only that one. */
static int first_of_tile(int cell) {
    return floor_to_int((cell + 0.5 * TILE_CORE) / TILE_CORE) * TILE_CORE - TILE_CORE / 2;
}

static bool read_if_kept(DrainageCache *cache, Step first, DrainagePatch *patch) {
    const int column = patch->cell.across - first.across + TILE_APRON - PATCH_HOME;
    const int row = patch->cell.down - first.down + TILE_APRON - PATCH_HOME;
    bool is_kept = false;
    pthread_mutex_lock(&cache->reading);
    for (int i = 0; i < SLOT_COUNT && !is_kept; i++) {
        Slot *slot = &cache->slots[i];
        is_kept =
            slot->first.across == first.across && slot->first.down == first.down && slot->last_use;
        if (is_kept) {
            slot->last_use = ++cache->uses;
            for (int j = 0; j < PATCH_SIDE; j++) {
                memcpy(patch->nodes[j], &cache->tiles[i].nodes[row + j][column],
                       sizeof patch->nodes[j]);
            }
        }
    }
    pthread_mutex_unlock(&cache->reading);
    return is_kept;
}

/* It takes the place of the one that was used longest ago. */
static void make_tile(const Ground *ground, Step first) {
    DrainageCache *cache = ground->drainage.cache;
    pthread_mutex_lock(&cache->reading);
    int oldest = 0;
    for (int i = 1; i < SLOT_COUNT; i++) {
        oldest = cache->slots[i].last_use < cache->slots[oldest].last_use ? i : oldest;
    }
    cache->slots[oldest].last_use = 0;
    pthread_mutex_unlock(&cache->reading);

    drainage_tile_make(&cache->tiles[oldest], &cache->survey, &ground->drainage.plan, ground,
                       first);

    pthread_mutex_lock(&cache->reading);
    cache->slots[oldest] = (Slot){first, ++cache->uses};
    pthread_mutex_unlock(&cache->reading);
}

void drainage_read(const Ground *ground, Step cell, DrainagePatch *patch) {
    DrainageCache *cache = ground->drainage.cache;
    const Step first = {first_of_tile(cell.across), first_of_tile(cell.down)};
    patch->cell = cell;
    if (read_if_kept(cache, first, patch)) {
        return;
    }
    pthread_mutex_lock(&cache->making);
    while (!read_if_kept(cache, first, patch)) {
        make_tile(ground, first);
    }
    pthread_mutex_unlock(&cache->making);
}
