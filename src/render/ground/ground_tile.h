/* The records of one tile of ground, a vertex to each, as ground_tile.glsl reads them. */
#pragma once

#include "render/tiles/tile_cache.h"
#include "render/water/water_tile.h"
#include "world/ground/ground_weights.h"

#define TILE_CELLS 16
#define TILE_VERTICES (TILE_CELLS + 1) /* along a side */

/* "Coarse" is what the tile of the next level has at the same place. A vertex turns into that
 * before the next level takes over, so there are no cracks and nothing pops. */
typedef struct GroundRecord {
    float height, coarse_height;
    uint8_t normal[2], coarse_normal[2];  /* x and z; 0 to 254 stand for -1 to 1 */
    uint8_t coarse_sky, hue, sky, vigour; /* see Cover */
} GroundRecord;

/* Those of ground_weights_beneath(), as bytes. */
typedef struct WeightRecord {
    uint8_t of[GROUND_SLOT_COUNT];
} WeightRecord;

/* The woods that would be painted at a vertex: the square root of their colour, and the share that
 * are conifers. Two fill a texel. */
typedef struct WoodsRecord {
    uint8_t own[4], coarse[4];
} WoodsRecord;

#define TILE_RECORDS (TILE_VERTICES * TILE_VERTICES)

typedef struct TileRecords {
    GroundRecord shapes[TILE_RECORDS];
    WeightRecord weights[TILE_RECORDS], coarse_weights[TILE_RECORDS];
    WoodsRecord woods[TILE_RECORDS + 1]; /* the last is padding */
    WaterRecord waters[TILE_RECORDS];
    RibbonRecord ribbons[4][RIBBON_PIECES]; /* by quarter */
} TileRecords;

/* A tile is culled and drawn in quarters, counted along X and then Z. */
#define QUARTER_CELLS (TILE_CELLS / 2)

/* A quarter that is only partly turf may be drawn in blocks, counted in the same way. */
#define BLOCK_CELLS 2
#define QUARTER_BLOCKS (QUARTER_CELLS / BLOCK_CELLS) /* along a side */
#define ALL_BLOCKS UINT16_MAX

/* Rise over run. */
typedef struct SlopeRange {
    float least, most;
} SlopeRange;

typedef struct GroundQuarter {
    float low, high; /* m */
    SlopeRange along_x, along_z;
    uint32_t slots;       /* a bit for each that has any weight */
    bool has_shade;       /* of trees, so that woods may be painted on it */
    uint16_t turf_blocks; /* a bit for each that is all turf, so that its shader can be simpler */
    WaterQuarter water;
} GroundQuarter;

typedef struct GroundTile {
    GroundQuarter quarters[4];
} GroundTile;

/* Level 0 has the ground's own lattice, and each level is twice as wide as the last. */
weald_region ground_tile_region(const Ground *ground, TileKey key);

bool ground_tile_make(const World *world, TileKey key, GroundTile *tile, TileRecords *records,
                      weald_error *error);

static inline int ground_quarter_first_record(int quarter) {
    return QUARTER_CELLS * (quarter / 2 * TILE_VERTICES + quarter % 2);
}

static inline int ground_quarter_first_ribbon(int quarter) {
    return (int)(offsetof(TileRecords, ribbons) / sizeof(RibbonRecord)) + quarter * RIBBON_PIECES;
}

/* A part of a unit vector as a byte, with 0 exact. */
static inline uint8_t signed_byte(float value) {
    return (uint8_t)(value * 127.0f + 127.5f);
}
