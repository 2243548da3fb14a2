/* Rivers that are found a square tile at a time, so that the ground may be endless. A fixed number
 * of tiles is kept, and each is made by the first thread to ask about a place in it. */
#pragma once

#include "land/water/river_map.h"

#define RIVER_TILE_MARGIN 100.0 /* m from its water within which a place knows of such a river */

/* Appends every stretch whose water or reach comes into `region`, in whole or partial courses. It
 * must give the same bits for a stretch whichever region asks, may run on any thread, and may ask
 * the ground only for ground_unsculpted(), as tiles are kept when it is sculpted. */
typedef bool RiverFinder(const Ground *ground, weald_region region, Courses *courses,
                         weald_error *error);

typedef struct RiverSource {
    RiverFinder *find;
    double tile_size; /* m. Tiles that are 32 apart take each other's place. */
    double deepest;   /* m: the most by which its rivers lower or raise any ground */
} RiverSource;

typedef struct RiverTiles RiverTiles;

RiverTiles *river_tiles_create(RiverSource source, weald_error *error);

/* Adds an owner, who destroys it too. Both accept NULL. */
RiverTiles *river_tiles_share(RiverTiles *tiles);
void river_tiles_destroy(RiverTiles *tiles);

double river_tiles_deepest(const RiverTiles *tiles);

/* These are as for a RiverMap. A visit may meet a stretch once in each tile that it is near. */
RiverSite river_tiles_site(RiverTiles *tiles, const Ground *ground, Point place);
void river_tiles_nearest(RiverTiles *tiles, const Ground *ground, Point place,
                         ChannelOffset *nearest);
void river_tiles_visit(RiverTiles *tiles, const Ground *ground, weald_region region,
                       StretchVisitor *visit, void *context);

/* Questions about the ground cannot fail, so a tile that cannot be made has no rivers. This fails
 * if that has ever happened. It accepts NULL. */
bool river_tiles_check(const RiverTiles *tiles, weald_error *error);
