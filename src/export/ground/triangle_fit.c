/* Two surfaces of flat triangles differ most at a vertex of one, or where their edges cross. */
#include "export/ground/triangle_fit.h"

#include "export/ground/delaunay.h"

#define SHORE_SHARE 0.2 /* of the tolerance, at the water's edge, which a small error moves far */
#define COARSE_SAMPLES 48.0 /* at least, in the first look at a large triangle */

typedef struct Plane {
    DVec3 through;
    double rise_x, rise_z; /* per cell */
} Plane;

static Plane plane_of(const DVec3 corners[3]) {
    const DVec3 a = dvec3_sub(corners[1], corners[0]);
    const DVec3 b = dvec3_sub(corners[2], corners[0]);
    const double area = delaunay_area(corners[0], corners[1], corners[2]);
    return (Plane){corners[0], (a.y * b.z - b.y * a.z) / area, (b.y * a.x - a.y * b.x) / area};
}

static double plane_height(const Plane *plane, double x, double z) {
    return plane->through.y + plane->rise_x * (x - plane->through.x) +
           plane->rise_z * (z - plane->through.z);
}

double fit_plane_height(const DVec3 corners[3], DVec3 place) {
    const Plane plane = plane_of(corners);
    return plane_height(&plane, place.x, place.z);
}

/* No error is allowed to carry the ground far across the water's surface. */
static inline void test_point(Fit *fit, const FitTarget *target, DVec3 ground, double height) {
    const double error = fabs(height - ground.y);
    const double allowed = clamp(fabs(ground.y - target->water_level),
                                 SHORE_SHARE * target->tolerance, target->tolerance);
    fit->error = MAX(fit->error, error);
    if (error > fit->excess * allowed) {
        fit->excess = error / allowed;
        fit->worst = ground;
    }
}

/* Where a measure that runs from `start` to `end` along the segment is a whole number. */
static void test_crossings(Fit *fit, const FitTarget *target, const DVec3 ends[2], double start,
                           double end) {
    const DVec3 run = dvec3_sub(ends[1], ends[0]);
    for (int line = floor_to_int(MIN(start, end)) + 1; line < MAX(start, end); line++) {
        const DVec3 point = dvec3_add(ends[0], dvec3_scale(run, (line - start) / (end - start)));
        test_point(fit, target, fit_ground_at(target, point.x, point.z), point.y);
    }
}

void fit_segment(Fit *fit, const FitTarget *target, DVec3 from, DVec3 to) {
    const DVec3 ends[] = {from, to};
    test_crossings(fit, target, ends, from.x, to.x);
    test_crossings(fit, target, ends, from.z, to.z);
    test_crossings(fit, target, ends, from.x - from.z, to.x - to.z);
}

static double x_on_edge(DVec3 from, DVec3 to, double z) {
    return from.x + (to.x - from.x) * (z - from.z) / (to.z - from.z);
}

/* Tests each lattice point in the triangle, or each `stride`th along both axes. */
static Fit fit_lattice_points(const FitTarget *target, const DVec3 corners[3], int stride) {
    const Plane plane = plane_of(corners);
    const double top = MIN(corners[0].z, MIN(corners[1].z, corners[2].z));
    const double bottom = MAX(corners[0].z, MAX(corners[1].z, corners[2].z));
    Fit fit = FIT_START;
    for (int row = -floor_to_int(-top); row <= bottom; row += stride) {
        double left = -INFINITY;
        double right = INFINITY;
        for (int i = 0; i < 3; i++) {
            const DVec3 from = corners[i];
            const DVec3 to = corners[(i + 1) % 3];
            if (to.z < from.z) {
                left = MAX(left, x_on_edge(from, to, row));
            } else if (to.z > from.z) {
                right = MIN(right, x_on_edge(from, to, row));
            }
        }
        const int first = -floor_to_int(-left);
        const float *heights =
            lattice_point(target->lattice, target->column + first, target->row + row);
        for (int column = first; column <= right; column += stride) {
            test_point(&fit, target, dvec3(column, heights[column - first], row),
                       plane_height(&plane, column, row));
        }
    }
    return fit;
}

Fit fit_triangle(const FitTarget *target, const DVec3 corners[3], unsigned edges) {
    const double area = 0.5 * delaunay_area(corners[0], corners[1], corners[2]);
    const int stride = (int)sqrt(area / COARSE_SAMPLES);
    Fit fit = stride > 1 ? fit_lattice_points(target, corners, stride) : FIT_START;
    if (fit.excess == 1.0) {
        fit = fit_lattice_points(target, corners, 1);
    }
    for (int i = 0; fit.excess == 1.0 && i < 3; i++) {
        if (edges >> i & 1u) {
            fit_segment(&fit, target, corners[i], corners[(i + 1) % 3]);
        }
    }
    return fit;
}
