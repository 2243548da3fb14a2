/* The plants of one layer that stand near the eye, scattered a tile at a time and kept. */
#pragma once

#include "render/frame.h"
#include "render/tile_cache.h"
#include "world/scatter.h"

typedef struct PlantTile {
    PlantList plants;
    double low, high; /* of their feet, m */
} PlantTile;

typedef struct PlantTiles {
    const World *world;
    const Layer *layer;
    double reach; /* m from the eye */
    double side;  /* of a tile, m */
    TileCache cache;
    PlantTile *tiles; /* by slot */
    ARRAY_OF(int) chosen;
} PlantTiles;

bool plant_tiles_create(PlantTiles *tiles, const World *world, const Layer *layer, double reach,
                        weald_error *error);

/* Fills `chosen` with the slots of the tiles within reach that one of the lenses may see. */
bool plant_tiles_choose(PlantTiles *tiles, const Frame *frame, weald_error *error);

bool plant_tiles_seen(const PlantTiles *tiles, int slot, const Frame *frame, LensId lens);

void plant_tiles_release(PlantTiles *tiles);
