/* The plants that stand near the eye, scattered a tile at a time and kept. */
#pragma once

#include "base/hash.h"
#include "render/frame.h"
#include "render/tile_cache.h"
#include "world/scatter.h"

typedef struct PlantTile {
    PlantList plants; /* props come in the order of plant_rank() */
    HeightRange feet;
    unsigned lenses; /* a bit for each that sees it this frame */
} PlantTile;

typedef struct ChosenTile {
    int slot;
    float distance;  /* m along the ground from the eye */
    unsigned lenses; /* a bit for each that may see it */
} ChosenTile;

typedef struct PlantTiles {
    const World *world;
    const Layer *layer; /* NULL for the trees of all layers */
    double reach;       /* m from the eye */
    double side;        /* of a tile, m */
    weald_region bounds;
    double plant_height, plant_reach; /* the greatest, m */
    unsigned lenses;                  /* a bit for each that the plants are being chosen for */
    TileCache cache;
    PlantTile *tiles;            /* by slot */
    ARRAY_OF(ChosenTile) chosen; /* nearest first */
} PlantTiles;

bool plant_tiles_create(PlantTiles *tiles, const World *world, const Layer *layer, double reach,
                        weald_error *error);

#define ALL_LENSES ((1u << LENS_COUNT) - 1)

/* Chooses the tiles within reach that one of the lenses sees. `lenses` has a bit for each. */
bool plant_tiles_choose(PlantTiles *tiles, const Frame *frame, unsigned lenses, weald_error *error);

/* Above 0, and up to 1. As props thin out with distance, those of high rank go first. */
static inline float plant_rank(const Plant *plant) {
    return (float)hash_unit(hash_mix(plant->hash, 1)) + 1e-6f;
}

static inline bool plant_tiles_seen(const PlantTiles *tiles, int slot, LensId lens) {
    return tiles->tiles[slot].lenses >> lens & 1u;
}

void plant_tiles_release(PlantTiles *tiles);
