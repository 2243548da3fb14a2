/* The height at which the ground is drawn. Far ground has wider cells than those that plants were
 * placed on, which cut off its crests and fill its hollows, so plants are moved to match. */
#pragma once

#include "land/height/ground.h"

#define DRAWN_MEMO_SIDE 16
#define DRAWN_MEMO_LEVELS 4

/* Remembers heights between questions about one ground. Starts as all zeros. */
typedef struct DrawnMemo {
    struct DrawnCorner {
        int32_t column, row;
        int32_t level_after; /* one more than its level */
        float height;
    } corners[DRAWN_MEMO_LEVELS][DRAWN_MEMO_SIDE][DRAWN_MEMO_SIDE];
} DrawnMemo;

/* Level 0 has the ground's own lattice, and each level's cells are twice as wide as the last's. */
float drawn_height(const Ground *ground, DrawnMemo *memo, int level, Point place);

/* How many of its own cells from the eye a level with such cells ends. That is `level_end`, but
 * farther for the wide cells of eroded ground, whose gullies would otherwise be lost. */
static inline float drawn_level_end(const Ground *ground, float level_end, double cell) {
    const double first_cell = 8.0; /* m */
    const double last_cell = 64.0;
    const float farthest = 2.0f;
    const float part_way = 1.6f; /* so that no level ends much sooner than the one before it */
    if (ground->terrain.erosion == 0.0 || cell < first_cell) {
        return level_end;
    }
    return level_end * (cell > first_cell && cell <= last_cell ? farthest : part_way);
}

typedef struct DrawnLevel {
    int level;
    float coarse; /* how far it has turned into the next, 0 to 1 */
} DrawnLevel;

/* What ground_tile.glsl draws `range` m away. `level_end` is the quality's. */
DrawnLevel drawn_level(const Ground *ground, float level_end, float range);

/* How far one place is above its finest ground at two levels, m. Starts as all zeros. */
typedef struct DrawnLift {
    int level_after;
    float own, next;
} DrawnLift;

/* How far the drawn ground is above the finest there, m. `kept` holds what the last call found. */
float drawn_lift(const Ground *ground, DrawnMemo *memo, DrawnLevel at, Point place,
                 DrawnLift *kept);

/* For what is too small to move: the range, up to `reach`, at which the drawn ground starts to fall
 * away from under its foot, m. */
float drawn_support_ends(const Ground *ground, DrawnMemo *memo, float level_end, DVec3 foot,
                         float reach);

#define SINK_FROM 150.0 /* m from the eye; this and the next two are as in impostor.vert */
#define MOST_SINK 0.06
#define SINK_STEPS 127

/* For far trees, which the CPU does not visit each frame: the m by which a foot must sink for each
 * m past SINK_FROM to stay in the ground out to `reach`, at any quality. At most MOST_SINK. */
double drawn_sink(const Ground *ground, DrawnMemo *memo, DVec3 foot, double reach);
