#include "render/tiles/tile_backlog.h"

#include "base/region.h"

/* Seconds that an edit and the next frame's share take together, and the least that is left for
 * that share. With the rest of the frame, a drag then runs at 30 steps a second or more. */
#define STEP_SECONDS 0.018
#define LEAST_SHARE 0.004

/* Other frames' shares are as long as the rest of a frame, so that a slow driver does not drag the
 * work out. */
#define LEAST_IDLE_SHARE 0.02
#define MOST_IDLE_SHARE 1.0

#define WIDEST_FOCUS 400.0 /* m: the middle of a wider edit is no likelier to be watched */
#define NEAR_FOCUS 4.0     /* m, within which only a tile's importance counts */

void tile_backlog_set_dragging(TileBacklog *backlog, bool is_dragging) {
    backlog->is_dragging = is_dragging;
    backlog->is_patient = is_dragging || (backlog->is_patient && backlog->has_edits);
}

void tile_backlog_note_edit(TileBacklog *backlog, weald_region edited, Point watched) {
    const bool is_narrow = !region_is_empty(edited) &&
                           MAX(edited.x1 - edited.x0, edited.z1 - edited.z0) < WIDEST_FOCUS;
    backlog->focus = is_narrow ? region_middle(edited) : watched;
    backlog->has_edits = true;
    backlog->is_new_edit = true;
}

void tile_backlog_charge(TileBacklog *backlog, double seconds) {
    backlog->spent += seconds;
}

void tile_backlog_hurry(TileBacklog *backlog) {
    backlog->is_patient = false;
}

static bool shows_outdated(const TileCaches *caches, const TileSlot *slot) {
    return slot->missed_edits > 0 && slot->last_frame == caches->frame;
}

static bool any_shows_outdated(const TileCaches *caches) {
    for (size_t i = 0; i < caches->count; i++) {
        for (int slot = 0; slot < caches->items[i]->capacity; slot++) {
            if (shows_outdated(caches, &caches->items[i]->slots[slot])) {
                return true;
            }
        }
    }
    return false;
}

bool tile_backlog_has_work(const TileBacklog *backlog, const TileCaches *caches) {
    return backlog->has_edits && (!backlog->is_dragging || any_shows_outdated(caches));
}

/* A tile moves up with each edit that it misses, so that a long drag reaches the far ones too. */
static double rank_of(const TileCache *cache, int slot, Point focus) {
    const weald_region region = cache->maker.region_of(cache->maker.owner, cache->slots[slot].key);
    const double distance = point_distance(focus, region_nearest(region, focus.x, focus.z));
    return (distance + NEAR_FOCUS) / (cache->maker.importance * cache->slots[slot].missed_edits);
}

static int compare_ranks(const void *first, const void *second) {
    const double gap = ((const OutdatedTile *)first)->rank - ((const OutdatedTile *)second)->rank;
    return (gap > 0.0) - (gap < 0.0);
}

static bool list_tiles(TileBacklog *backlog, const TileCaches *caches, weald_error *error) {
    backlog->tiles.count = 0;
    for (size_t i = 0; i < caches->count; i++) {
        TileCache *cache = caches->items[i];
        for (int slot = 0; slot < cache->capacity; slot++) {
            if (!shows_outdated(caches, &cache->slots[slot])) {
                continue;
            }
            const OutdatedTile tile = {cache, slot, rank_of(cache, slot, backlog->focus)};
            if (!ARRAY_PUSH(&backlog->tiles, tile, error)) {
                return false;
            }
        }
    }
    if (backlog->tiles.count > 1) {
        qsort(backlog->tiles.items, backlog->tiles.count, sizeof(OutdatedTile), compare_ranks);
    }
    return true;
}

static bool make_share(TileBacklog *backlog, const TileCaches *caches, weald_error *error) {
    const double start = seconds_now();
    const double share = backlog->is_new_edit
                             ? MAX(STEP_SECONDS - backlog->spent, LEAST_SHARE)
                             : clamp(start - backlog->rested_at, LEAST_IDLE_SHARE, MOST_IDLE_SHARE);
    bool made = list_tiles(backlog, caches, error);
    for (size_t i = 0; made && i < backlog->tiles.count; i++) {
        made =
            tile_cache_remake(backlog->tiles.items[i].cache, backlog->tiles.items[i].slot, error);
        if (seconds_now() - start >= share) {
            break;
        }
    }
    backlog->is_new_edit = false;
    backlog->spent = 0.0;
    backlog->rested_at = seconds_now();
    return made;
}

bool tile_backlog_work(TileBacklog *backlog, const TileCaches *caches, weald_error *error) {
    if (backlog->has_edits && backlog->is_patient &&
        (backlog->is_dragging || any_shows_outdated(caches))) {
        return make_share(backlog, caches, error);
    }
    for (size_t i = 0; backlog->has_edits && i < caches->count; i++) {
        tile_cache_drop_outdated(caches->items[i]);
    }
    backlog->has_edits = false;
    backlog->spent = 0.0;
    backlog->is_patient = backlog->is_dragging;
    return true;
}

void tile_backlog_release(TileBacklog *backlog) {
    free(backlog->tiles.items);
}
