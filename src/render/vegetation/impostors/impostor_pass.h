/* Draws far trees as cards that face the view, in one call for each shape of card. An instance is a
 * run of trees from one tile, whose records stay on the GPU, so frames do no work by the tree. */
#pragma once

#include "render/tiles/plant_tiles.h"
#include "render/tiles/tile_store.h"
#include "render/vegetation/impostors/impostor_atlas.h"

/* One tree, as impostor.vert reads it. */
typedef struct ImpostorRecord {
    uint16_t x, z; /* as shares of the tile's width */
    float y;
    uint16_t radius, height; /* cm */
    uint8_t yaw;
    uint8_t hue_and_sways; /* its lowest bit is 0 for dead wood, which keeps still at that range */
    uint8_t layer;
    /* Twice the steps of the root of its drawn_sink(), plus 1 if it is mirrored. */
    uint8_t sink_and_mirrored;
} ImpostorRecord;

typedef struct RunInstance {
    float corner[2]; /* the tile's x and z from the eye */
    float side;
    float unused;
    float texel[2];
    float padding[2];
} RunInstance;

typedef struct TreeRun {
    int tile_slot, record_slot;
    float distance; /* of its tile, m */
} TreeRun;

/* See ImpostorOutline. */
typedef enum CardShape {
    CARD_OCTAGON,
    CARD_BOX,
    CARD_SHAPE_COUNT,
} CardShape;

/* Starts as all zeros. */
typedef struct ImpostorPass {
    const PlantTiles *tiles;
    ImpostorAtlas atlas;
    ImpostorSize sizes[MAX_TREE_VARIANTS]; /* by layer of the atlas */
    Geometry cards[CARD_SHAPE_COUNT];
    DrawnMemo heights;
    uint64_t numbering; /* a digest of which layer of the atlas each variant has */
    bool is_outdated;   /* the ground has been reshaped since some runs were made */
    TileStore store;
    int *tile_of_run; /* by slot of the store */
    ARRAY_OF(TreeRun) runs;
    ARRAY_OF(RunInstance) instances;
    Batch batches[VIEW_COUNT][CARD_SHAPE_COUNT];
} ImpostorPass;

/* `tiles` holds the trees, and must outlive the pass. The caller bakes the atlas, which is
 * shared with `earlier` (which may be NULL) if that has as many trees. */
bool impostor_pass_create(ImpostorPass *pass, const PlantTiles *tiles, const Quality *quality,
                          const ImpostorAtlas *earlier, weald_error *error);

/* Takes over the runs of a pass whose tiles its own have inherited. */
void impostor_pass_inherit(ImpostorPass *pass, ImpostorPass *earlier);

/* Takes the tiles that have been chosen for this frame. */
bool impostor_pass_gather(ImpostorPass *pass, Frame *frame, weald_error *error);

/* A tree shows only beyond `near` times its height from the eye. With `bare`, which may be NULL, it
 * draws those that have lost leaves from that atlas. */
void impostor_pass_draw(const ImpostorPass *pass, Frame *frame, ViewId view, float near,
                        const ImpostorAtlas *bare);

void impostor_pass_release(ImpostorPass *pass);
