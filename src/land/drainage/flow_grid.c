#include "land/drainage/flow_grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/lanes.h"
#include "base/scalar.h"

#define AXIS_WAYS 4
#define GATHERED UINT8_MAX

const Step flow_steps[WAY_COUNT + 1] = {{1, 0},  {0, 1},   {-1, 0}, {0, -1}, {1, 1},
                                        {-1, 1}, {-1, -1}, {1, -1}, {0, 0}};

/* Of a node and the three after it. */
static inline Float4 four_at(const float *values, int node) {
    return *(const Float4 *)&values[node];
}

/* Of a cell's two diagonals, only the lower carries water. */
static inline Int4 is_lower_diagonal(const float *heights, int node, Step step) {
    const int below = node + step.down * FLOW_SIDE;
    return four_at(heights, node) + four_at(heights, below + step.across) <
           four_at(heights, node + step.across) + four_at(heights, below);
}

static void route_four(FlowGrid *grid, int node) {
    const Float4 height = four_at(grid->height, node);
    const Int4 is_dry = height > grid->water;
    Int4 best = (Int4){0} + NO_WAY;
    Float4 steepest = {0}; /* squared */
#pragma GCC unroll 8
    for (int way = 0; way < WAY_COUNT; way++) {
        const Step step = flow_steps[way];
        const int next = flow_neighbour(node, way);
        const Float4 drop = height - four_at(grid->height, next);
        const Float4 x = (float)step.across + four_at(grid->x, next) - four_at(grid->x, node);
        const Float4 z = (float)step.down + four_at(grid->z, next) - four_at(grid->z, node);
        const Float4 slope = drop * lanes_abs(drop) / (x * x + z * z);
        Int4 is_better = is_dry & (slope > steepest);
        if (way >= AXIS_WAYS) {
            is_better &= is_lower_diagonal(grid->height, node, step);
        }
        best = (is_better & way) | (~is_better & best);
        steepest = lanes_choose(is_better, slope, steepest);
    }
    for (int lane = 0; lane < LANES; lane++) {
        grid->way[node + lane] = (uint8_t)best[lane];
    }
}

void flow_grid_route(FlowGrid *grid) {
    const int first = grid->border + 1;
    const int end = FLOW_SIDE - first;
    memset(grid->way, NO_WAY, sizeof grid->way);
    for (int row = first; row < end; row++) {
        for (int column = first; column < end; column += LANES) {
            route_four(grid, row * FLOW_SIDE + MIN(column, end - LANES));
        }
    }
}

/* Hands a node's flow on, and goes on downstream for as long as no other inflow is due. */
static void hand_down(FlowGrid *grid, int node, int reach, int most) {
    while (grid->due[node] == 0) {
        grid->due[node] = GATHERED;
        if (grid->way[node] == NO_WAY) {
            return;
        }
        const int next = flow_neighbour(node, grid->way[node]);
        const int run = grid->flow[node] > 0 ? MIN(grid->run[node] + 1, reach) : 0;
        grid->flow[next] = (uint16_t)MIN(grid->flow[next] + grid->flow[node], most);
        grid->run[next] = (uint8_t)MAX(grid->run[next], run);
        grid->due[next]--;
        node = next;
    }
}

void flow_grid_gather(FlowGrid *grid, int reach, int most) {
    memset(grid->run, 0, sizeof grid->run);
    memset(grid->due, 0, sizeof grid->due);
    FOR_EACH_NODE (node, grid) {
        grid->flow[node] = grid->has_rain[node];
        grid->due[flow_neighbour(node, grid->way[node])] += grid->way[node] != NO_WAY;
    }
    FOR_EACH_NODE (node, grid) {
        hand_down(grid, node, reach, most);
    }
    FOR_EACH_NODE (node, grid) {
        /* The fourth power leaves all but the longest streams with the area that they drain. */
        const int by_length = (int)(most * square(square((double)grid->run[node] / reach)));
        grid->flow[node] = (uint16_t)MAX(grid->flow[node], MAX(by_length, 1));
    }
}

/* ---- Breaching ---- */

/* A line of nodes that falls evenly from a hollow. */
typedef struct Breach {
    int count;
    int nodes[2 * BREACH_LENGTH];
    float levels[2 * BREACH_LENGTH];
    float cost; /* the sum of its depths; infinite if it is too deep */
} Breach;

/* It steps along the axes, whose ways are always open. */
static Breach plan_breach(const FlowGrid *grid, int pit, Step to, float deepest) {
    const int across = abs(to.across);
    const int down = abs(to.down);
    const float foot = MAX(grid->height[pit + to.down * FLOW_SIDE + to.across], grid->water);
    Breach breach = {.count = across + down - 1};
    int node = pit;
    for (int i = 0, gone_across = 0; i < breach.count; i++) {
        if ((2 * gone_across + 1) * down < (2 * (i - gone_across) + 1) * across) {
            node += to.across < 0 ? -1 : 1;
            gone_across++;
        } else {
            node += to.down < 0 ? -FLOW_SIDE : FLOW_SIDE;
        }
        breach.nodes[i] = node;
        breach.levels[i] = lerpf(grid->height[pit], foot, (float)(i + 1) / (float)(across + down));
        const float depth = grid->height[node] - breach.levels[i];
        if (depth > deepest) {
            return (Breach){.cost = INFINITY};
        }
        breach.cost += MAX(depth, 0.0f);
    }
    return breach;
}

/* The cheapest of those that end on the nearest ring to have any. */
static Breach find_breach(const FlowGrid *grid, int pit, float deepest) {
    Breach best = {.cost = INFINITY};
    for (int ring = 1; ring <= BREACH_LENGTH && best.count == 0; ring++) {
        for (int down = -ring; down <= ring; down++) {
            const int stride = abs(down) == ring ? 1 : 2 * ring;
            for (int across = -ring; across <= ring; across += stride) {
                if (grid->height[pit + down * FLOW_SIDE + across] < grid->height[pit]) {
                    const Breach breach = plan_breach(grid, pit, (Step){across, down}, deepest);
                    best = breach.cost < best.cost ? breach : best;
                }
            }
        }
    }
    return best;
}

/* The middle of a level plain is no hollow. */
static bool is_pit(const FlowGrid *grid, int node) {
    if (grid->way[node] != NO_WAY || grid->height[node] <= grid->water) {
        return false;
    }
    bool has_side = false;
    for (int way = 0; way < WAY_COUNT; way++) {
        has_side |= grid->height[flow_neighbour(node, way)] > grid->height[node];
    }
    return has_side;
}

/* Each is planned on the heights as they were, so their order does not matter. */
void flow_grid_breach(FlowGrid *grid, float deepest) {
    memcpy(grid->spare, grid->height, sizeof grid->spare);
    const int first = grid->border + BREACH_LENGTH;
    for (int row = first; row < FLOW_SIDE - first; row++) {
        for (int column = first; column < FLOW_SIDE - first; column++) {
            if (!is_pit(grid, row * FLOW_SIDE + column)) {
                continue;
            }
            const Breach breach = find_breach(grid, row * FLOW_SIDE + column, deepest);
            for (int i = 0; i < breach.count; i++) {
                grid->spare[breach.nodes[i]] = MIN(grid->spare[breach.nodes[i]], breach.levels[i]);
            }
        }
    }
    memcpy(grid->height, grid->spare, sizeof grid->height);
}

float flow_grid_height_below(const FlowGrid *grid, int node, float steps) {
    const int whole = (int)steps;
    for (int i = 0; i < whole; i++) {
        node = flow_neighbour(node, grid->way[node]);
    }
    const float from = MAX(grid->height[node], grid->water);
    const float to = MAX(grid->height[flow_neighbour(node, grid->way[node])], grid->water);
    return lerpf(from, to, steps - (float)whole);
}
