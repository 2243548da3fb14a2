/* The plants that stand near the eye, scattered a tile at a time and kept. */
#pragma once

#include "render/frame/frame.h"
#include "render/tiles/tile_cache.h"
#include "render/tiles/tile_props.h"
#include "world/litter/litter_scatter.h"

typedef struct PlantTile {
    PlantList plants; /* of trees */
    PropInstances props;
    HeightRange feet;
    int32_t serial; /* another each time that any tile is made */
    ViewSet views;  /* those that see it this frame */
} PlantTile;

typedef struct ChosenTile {
    int slot;
    float distance; /* m along the ground from the eye */
    ViewSet views;  /* those that may see it */
} ChosenTile;

typedef struct PlantTiles {
    const World *world;
    const Layer *only;         /* NULL for all layers of trees */
    const LitterLayer *litter; /* set if `only` is its layer */
    bool of_trees;
    double reach; /* m from the eye */
    double side;  /* of a tile, m */
    weald_region bounds;
    double plant_height, plant_reach; /* the greatest, m */
    ViewSet views;                    /* those that the plants are being chosen for */
    int32_t last_serial;
    TileCache cache;
    PlantTile *tiles;            /* by slot */
    ARRAY_OF(ChosenTile) chosen; /* nearest first */
} PlantTiles;

/* For a layer of props or models. */
bool plant_tiles_create(PlantTiles *tiles, const World *world, const Layer *layer, double reach,
                        weald_error *error);

/* For the litter, which must outlive it. */
bool litter_tiles_create(PlantTiles *tiles, const World *world, const LitterLayer *litter,
                         double reach, weald_error *error);

/* For the trees of every layer, or with `only` of that one, which then may have none. */
bool tree_tiles_create(PlantTiles *tiles, const World *world, const Layer *only, double reach,
                       weald_error *error);

/* Has new tiles start with the plants of earlier ones, which are fit only to be released. */
void plant_tiles_inherit(PlantTiles *tiles, PlantTiles *earlier);

/* Marks those that touch a region as outdated. */
void plant_tiles_outdate(PlantTiles *tiles, weald_region changed, bool is_reshaped);

/* Chooses the tiles within reach that one of the views sees. */
bool plant_tiles_choose(PlantTiles *tiles, const Frame *frame, ViewSet views, weald_error *error);

static inline bool plant_tiles_hold(const PlantTiles *tiles, const Layer *layer) {
    return (!tiles->only || layer == tiles->only) && (layer->kind == LAYER_TREE) == tiles->of_trees;
}

static inline bool plant_tiles_seen(const PlantTiles *tiles, int slot, ViewId view) {
    return view_is_in(tiles->tiles[slot].views, view);
}

static inline weald_region plant_tile_region(const PlantTiles *tiles, TileKey key) {
    return region_square(key.column * tiles->side, key.row * tiles->side, tiles->side);
}

static inline void plant_tiles_number(PlantTiles *tiles, int slot) {
    tiles->last_serial = tiles->last_serial % INT32_MAX + 1;
    tiles->tiles[slot].serial = tiles->last_serial;
}

/* The place of a tile's corner at y = 0, from the eye. */
Vec3 plant_tiles_corner(const PlantTiles *tiles, const Frame *frame, int slot);

void plant_tiles_release(PlantTiles *tiles);
