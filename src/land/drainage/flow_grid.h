/* Where water runs on a square of nodes, each a little off its point of a lattice. Lengths and
 * heights are in cells of that lattice.
 *
 * Each step's answer at a node depends only on the nodes within a stated reach of it. Two grids
 * that overlap therefore agree, bit for bit, but for a margin as wide as the sum of those
 * reaches. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define FLOW_SIDE 256
#define FLOW_NODES (FLOW_SIDE * FLOW_SIDE)

#define WAY_COUNT 8 /* from a node to its neighbours: along the axes, and then diagonally */
#define NO_WAY WAY_COUNT

typedef struct Step {
    int across, down;
} Step;

/* By way. That of NO_WAY goes nowhere. */
extern const Step flow_steps[WAY_COUNT + 1];

typedef struct FlowGrid {
    int border;                               /* nodes along each edge that no step need look at */
    float water;                              /* the level of the lakes, where all flow ends */
    float x[FLOW_NODES], z[FLOW_NODES];       /* from the lattice's point */
    float height[FLOW_NODES];                 /* row by row, from -Z */
    bool has_rain[FLOW_NODES];                /* whether it feeds a stream */
    uint8_t way[FLOW_NODES];                  /* by which water leaves */
    uint16_t flow[FLOW_NODES];                /* about how many nodes drain through it */
    float spare[FLOW_NODES];                  /* for any step to use */
    uint8_t run[FLOW_NODES], due[FLOW_NODES]; /* for flow_grid_gather() */
} FlowGrid;

static inline int flow_neighbour(int node, int way) {
    return node + flow_steps[way].down * FLOW_SIDE + flow_steps[way].across;
}

/* The next node within a border. After the last, it gives one in the far border. */
static inline int flow_node_after(int node, int border) {
    const bool ends_row = node % FLOW_SIDE == FLOW_SIDE - 1 - border;
    return node + 1 + (ends_row ? 2 * border : 0);
}

#define FOR_EACH_NODE(node, grid)                                                                  \
    for (int(node) = (grid)->border * (FLOW_SIDE + 1);                                             \
         (node) < FLOW_NODES - (grid)->border * FLOW_SIDE;                                         \
         (node) = flow_node_after(node, (grid)->border))

/* Sets each way to the steepest that leads down. No two ways cross. Its reach is 1. */
void flow_grid_route(FlowGrid *grid);

/* Sets the flows, which never lessen downstream. A stream has all of `most` once it has run
 * `reach` steps, whatever it drains, so that nothing farther upstream need be known. */
void flow_grid_gather(FlowGrid *grid, int reach, int most);

#define BREACH_LENGTH 7
#define BREACH_REACH (2 * BREACH_LENGTH)

/* Cuts a way out of each hollow that has lower ground near it, unless the cut would be deeper than
 * `deepest`. It reads the ways, and leaves them out of date. */
void flow_grid_breach(FlowGrid *grid, float deepest);

/* The height `steps` downstream of a node, or that of the lake which is met first. */
float flow_grid_height_below(const FlowGrid *grid, int node, float steps);
