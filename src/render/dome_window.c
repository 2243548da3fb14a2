#include "render/dome_window.h"

#define STEPS 16 /* along each side of the picture */

/* For how far sky.frag's fraying and filtering reach, and the curve from one step to the next. */
#define MARGIN 0.04

/* A ray below the horizon counts as the horizon above it. */
static Point dome_place(Vec3 ray) {
    const double rise = MAX(ray.y, 0.0f);
    const double scale = 1.0 / (sqrt(square(ray.x) + square(rise) + square(ray.z)) + rise + 1e-9);
    return (Point){ray.x * scale, ray.z * scale};
}

weald_region dome_window(const Lens *lens) {
    weald_region window = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    if (!lens->used || lens->forward.y + fabsf(lens->right.y) + fabsf(lens->up.y) <= 0.0f) {
        return window;
    }
    /* The projection does not fold, so the picture's sides enclose all the rest. */
    for (int step = 0; step <= STEPS; step++) {
        const float along = 2.0f * (float)step / STEPS - 1.0f;
        const float sides[][2] = {{along, -1}, {along, 1}, {-1, along}, {1, along}};
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            const Vec3 across = vec3_step(lens->forward, lens->right, sides[i][0]);
            const Point place = dome_place(vec3_step(across, lens->up, sides[i][1]));
            const weald_region around = region_widen(region_square(place.x, place.z, 0.0), MARGIN);
            window = region_union(window, around);
        }
    }
    return window;
}
