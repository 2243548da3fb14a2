#include "land/height/ground_ray.h"

static double height_above(const Ground *ground, DVec3 point) {
    return point.y - ground_surface(ground, point.x, point.z);
}

bool ground_cast_ray(const Ground *ground, DVec3 from, DVec3 direction, double reach, DVec3 *hit) {
    const int halvings = 24;
    /* Distances along the ray, which come to lie on either side of the surface. */
    double above = 0.0;
    double below = 0.0;
    for (;;) {
        const double clearance = height_above(ground, dvec3_step(from, direction, below));
        if (clearance <= 0.0) {
            break;
        }
        if (below >= reach) {
            return false;
        }
        above = below;
        /* Half the clearance cannot step through a slope of less than 60 degrees. */
        below = MIN(below + MAX(0.5 * clearance, 0.5 * GROUND_CELL), reach);
    }
    for (int i = 0; i < halvings; i++) {
        const double middle = 0.5 * (above + below);
        if (height_above(ground, dvec3_step(from, direction, middle)) > 0.0) {
            above = middle;
        } else {
            below = middle;
        }
    }
    *hit = dvec3_step(from, direction, below);
    return true;
}
