/* Martin Roberts's R2 low-discrepancy sequence, any first part of which fills a square evenly. */
#pragma once

#include "base/vec.h"

/* The point of that index, counted from `start`. Wrap it into the unit square. */
static inline Point r2_point(Point start, int index) {
    const Point step = {0.7548776662466927, 0.5698402909980532};
    return (Point){start.x + index * step.x, start.z + index * step.z};
}
