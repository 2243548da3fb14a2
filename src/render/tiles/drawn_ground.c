#include "render/tiles/drawn_ground.h"

/* As in ground_tile.glsl. */
#define MORPH_FROM 0.85f       /* share of a level's range */
#define QUARTER_DIAGONAL 11.4f /* cells */

#define UNSEEN_GAP 0.3        /* m, under a far blade of grass */
#define LEAST_LEVEL_END 48.0f /* cells, at the lowest quality */
/* m: narrower cells stray too little to show from where they are seen */
#define FINEST_SINKING 16.0

static float corner_height(const Ground *ground, DrawnMemo *memo, int level, int32_t column,
                           int32_t row) {
    struct DrawnCorner *corner =
        &memo->corners[level % DRAWN_MEMO_LEVELS][(uint32_t)row % DRAWN_MEMO_SIDE]
                      [(uint32_t)column % DRAWN_MEMO_SIDE];
    if (corner->level_after != level + 1 || corner->column != column || corner->row != row) {
        const double cell = ldexp(ground->cell, level);
        const Ground drawn = ground_blurred(ground, cell);
        *corner = (struct DrawnCorner){column, row, level + 1,
                                       (float)ground_shape(&drawn, column * cell, row * cell)};
    }
    return corner->height;
}

float drawn_height(const Ground *ground, DrawnMemo *memo, int level, Point place) {
    const double cell = ground->cell * (double)(1 << level);
    const int32_t column = floor_to_int(place.x / cell);
    const int32_t row = floor_to_int(place.z / cell);
    const float u = (float)(place.x / cell - column);
    const float v = (float)(place.z / cell - row);
    const float first = corner_height(ground, memo, level, column, row);
    const float side = corner_height(ground, memo, level, column + (u >= v), row + (u < v));
    const float last = corner_height(ground, memo, level, column + 1, row + 1);
    return first + (side - first) * MAX(u, v) + (last - side) * MIN(u, v);
}

DrawnLevel drawn_level(const Ground *ground, float level_end, float range) {
    float cells = range / (float)ground->cell;
    int level = 0;
    float end = level_end;
    while (cells > end) {
        cells *= 0.5f;
        level++;
        end = drawn_level_end(ground, level_end, ground->cell * (double)(1 << level));
    }
    const float from = MAX(MORPH_FROM * end, 0.5f * end + QUARTER_DIAGONAL);
    return (DrawnLevel){level, clampf((cells - from) / (end - 0.5f - from), 0.0f, 1.0f)};
}

float drawn_lift(const Ground *ground, DrawnMemo *memo, DrawnLevel at, Point place,
                 DrawnLift *kept) {
    if (at.level == 0 && at.coarse == 0.0f) {
        return 0.0f;
    }
    if (kept->level_after != at.level + 1) {
        const float finest = drawn_height(ground, memo, 0, place);
        *kept = (DrawnLift){at.level + 1, drawn_height(ground, memo, at.level, place) - finest,
                            drawn_height(ground, memo, at.level + 1, place) - finest};
    }
    return lerpf(kept->own, kept->next, at.coarse);
}

float drawn_support_ends(const Ground *ground, DrawnMemo *memo, float level_end, DVec3 foot,
                         float reach) {
    const DrawnLevel last = drawn_level(ground, level_end, reach);
    const Point place = {foot.x, foot.z};
    for (int level = last.level + (last.coarse > 0.0f);
         level > 0 && foot.y - drawn_height(ground, memo, level, place) > UNSEEN_GAP; level--) {
        reach = MIN(reach, MORPH_FROM * level_end * (float)ldexp(ground->cell, level - 1));
    }
    return reach;
}

double drawn_sink(const Ground *ground, DrawnMemo *memo, DVec3 foot, double reach) {
    double sink = 0.0;
    double cell = ground->cell;
    double start = 0.0; /* m from the eye, at which the level before ends */
    for (int level = 0; MORPH_FROM * start < reach; level++, cell *= 2.0) {
        if (cell >= FINEST_SINKING) {
            const double gap = foot.y - drawn_height(ground, memo, level, (Point){foot.x, foot.z});
            sink = MAX(sink, gap / (start - SINK_FROM));
        }
        start = cell * drawn_level_end(ground, LEAST_LEVEL_END, cell);
    }
    return MIN(sink, MOST_SINK);
}
