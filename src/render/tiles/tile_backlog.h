/* Spreads the tiles that a drag puts out of date over the frames that follow, the nearest to the
 * edit first. Any other edit has them all made again by the next frame. */
#pragma once

#include "render/tiles/tile_cache.h"
#include "world/defs/scene_def.h"

/* The ground's, the grass's, the trees', the litter's, and one for each other layer. */
#define MOST_TILE_CACHES (MAX_LAYERS + 4)

typedef struct TileCaches {
    TileCache *items[MOST_TILE_CACHES];
    size_t count;
    uint32_t frame; /* the last that claimed their tiles */
} TileCaches;

typedef struct OutdatedTile {
    TileCache *cache;
    int slot;
    double rank; /* the lowest is made first */
} OutdatedTile;

/* Starts as all zeros. */
typedef struct TileBacklog {
    bool is_dragging;
    bool is_patient;  /* a drag is going on, or its tiles are still being made */
    bool has_edits;   /* something may be out of date */
    bool is_new_edit; /* some have been made since the last frame */
    double spent;     /* seconds, on those edits */
    Point focus;      /* of the last edit */
    double rested_at; /* by seconds_now(), when the last frame's share was done */
    ARRAY_OF(OutdatedTile) tiles;
} TileBacklog;

void tile_backlog_set_dragging(TileBacklog *backlog, bool is_dragging);

/* Call it after each edit. Where that is wide, what is near `watched` comes first. */
void tile_backlog_note_edit(TileBacklog *backlog, weald_region edited, Point watched);

/* Takes the time that an edit took out of the next frame's share. */
void tile_backlog_charge(TileBacklog *backlog, double seconds);

/* Has the next frame show nothing that is out of date, even during a drag. */
void tile_backlog_hurry(TileBacklog *backlog);

/* Whether another frame would bring the picture nearer to the world, with no further edit. */
bool tile_backlog_has_work(const TileBacklog *backlog, const TileCaches *caches);

/* Does a frame's share, before it gathers. If `has_edits` is then false, nothing is outdated. */
bool tile_backlog_work(TileBacklog *backlog, const TileCaches *caches, weald_error *error);

void tile_backlog_release(TileBacklog *backlog);
