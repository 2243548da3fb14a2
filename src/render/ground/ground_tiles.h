/* Chooses the ground to draw: fine near the eye, and twice as coarse each time that the distance
 * doubles (Strugar, "Continuous Distance-Dependent Level of Detail", 2010). */
#pragma once

#include "render/frame/frame.h"
#include "render/ground/ground_tile.h"
#include "render/tiles/height_memo.h"
#include "render/tiles/tile_store.h"

#define MOST_GROUND_TILES 1408 /* at the highest quality */

typedef struct ChosenQuarter {
    int slot, index;
    weald_region region;
    ViewSet views; /* that may see it */
} ChosenQuarter;

typedef struct GroundTiles {
    const World *world;
    TileStore store;
    HeightMemo heights;
    GroundTile tiles[MOST_GROUND_TILES];         /* by slot */
    ChosenQuarter chosen[4 * MOST_GROUND_TILES]; /* nearest first */
    size_t chosen_count;
} GroundTiles;

bool ground_tiles_create(GroundTiles *tiles, const World *world, const Quality *quality,
                         weald_error *error);

/* Marks the tiles of a region as outdated. */
void ground_tiles_outdate(GroundTiles *tiles, weald_region changed, bool is_reshaped);

/* How many of its own cells from the eye a level with such cells gives way to the next. */
float ground_level_end(const Frame *frame, bool mirrored, double cell);

/* Chooses for the mirror, or for every other view, in place of the last choice. */
bool ground_tiles_choose(GroundTiles *tiles, const Frame *frame, bool mirrored, weald_error *error);

/* Has workers make the tiles that the next frames may choose. */
void ground_tiles_prefetch(GroundTiles *tiles, const Frame *frame);

/* The distance that sets a region's level of detail, m. */
static inline double ground_distance(const Frame *frame, weald_region region) {
    return sqrt(square(frame_distance_to(frame, region)) + square(frame->eye_height));
}
