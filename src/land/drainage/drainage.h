/* Where the rain on a ground runs: a node in each cell of a lattice, each draining to a neighbour.
 * It is found a tile at a time, when first asked for, and a fixed number of tiles is kept. Answers
 * depend on the place alone, so any order and any thread give the same bits. */
#pragma once

#include "base/error.h"
#include "land/drainage/drainage_tile.h"

typedef struct DrainageCache DrainageCache;

typedef struct Drainage {
    DrainagePlan plan;
    uint64_t serial; /* that no other has had, so that what is remembered of one can be told */
    DrainageCache *cache;
} Drainage;

/* It takes all the memory that it will need. */
bool drainage_create(Drainage *drainage, DrainagePlan plan, weald_error *error);

/* For another ground with the same bedrock. Release each. */
Drainage drainage_share(const Drainage *drainage);
void drainage_release(Drainage *drainage);

/* The nodes whose channels can bear on a cell. That at the cell's own corner is at PATCH_HOME. */
#define PATCH_HOME 3
#define PATCH_SIDE (2 * PATCH_HOME + 2)

typedef struct DrainagePatch {
    Step cell;
    DrainageNode nodes[PATCH_SIDE][PATCH_SIDE];
} DrainagePatch;

void drainage_read(const Ground *ground, Step cell, DrainagePatch *patch);

/* `at` counts from the patch's own cell. */
static inline const DrainageNode *patch_node(const DrainagePatch *patch, Step at) {
    return &patch->nodes[PATCH_HOME + at.down][PATCH_HOME + at.across];
}

static inline Step patch_next(const DrainagePatch *patch, Step at) {
    const Step step = flow_steps[patch_node(patch, at)->way];
    return (Step){at.across + step.across, at.down + step.down};
}

/* In cells, from the corner of the patch's own. */
static inline Point patch_place(const DrainagePatch *patch, Step at) {
    const DrainageNode *node = patch_node(patch, at);
    return (Point){at.across + node->x / (double)OFFSET_STEPS,
                   at.down + node->z / (double)OFFSET_STEPS};
}
