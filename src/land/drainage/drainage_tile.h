/* Finds the drainage of one square of the lattice, from the bedrock in and around it.
 *
 * Water wears a slope by carrying its foot upstream, and the faster the more of it there is: this
 * is the stream power law, solved along each stream as in Tzathas et al., "Physically-based
 * analytical erosion for fast terrain generation" (2024). One round of it sinks broad valleys.
 * Water then gathers in those, and a second round cuts its gullies. */
#pragma once

#include "land/drainage/drainage_plan.h"
#include "land/drainage/flow_grid.h"

typedef struct Ground Ground;

#define TILE_CORE 110 /* cells along a tile's side */
#define TILE_APRON 4  /* nodes kept beyond each edge */
#define TILE_NODES (TILE_CORE + 2 * TILE_APRON)

/* How many steps of each kind of integer below make 1. */
#define DEPTH_STEPS 8192.0f
#define OFFSET_STEPS 128.0f
#define SLOPE_STEPS 64.0f

/* Lengths are in cells. */
typedef struct DrainageNode {
    float bed;               /* the height of its channel, which is above none upstream of it */
    int16_t valley;          /* how far the land about it is worn down; negative under scree */
    int16_t gully;           /* how far its channel lies below that */
    uint16_t flow;           /* 1 to MOST_FLOW */
    int8_t x, z;             /* from the lattice's point */
    int8_t slope_x, slope_z; /* of the worn land */
    uint8_t way;             /* by which water leaves */
    bool is_under_water;
} DrainageNode;

typedef struct DrainageTile {
    DrainageNode nodes[TILE_NODES][TILE_NODES];
} DrainageTile;

/* Room to work in. */
typedef struct DrainageSurvey {
    FlowGrid grid;
    float valley[FLOW_NODES];
    float worn[FLOW_NODES]; /* the heights before any hollow is breached */
} DrainageSurvey;

/* `first` is the node at the corner of the tile's core. */
void drainage_tile_make(DrainageTile *tile, DrainageSurvey *survey, const DrainagePlan *plan,
                        const Ground *ground, Step first);
