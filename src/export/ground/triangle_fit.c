/* Two surfaces of flat triangles differ most at a vertex of one, or where their edges cross. */
#include "export/ground/triangle_fit.h"

#include "base/lanes.h"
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

/* The line of an edge that bounds each row of a triangle on one side. */
typedef struct Bound {
    double x, z, run; /* a point on it, and how far x moves for each row */
} Bound;

/* A triangle has one or two on each side. The other bounds nothing. */
typedef struct Bounds {
    Bound left[2], right[2];
} Bounds;

static Bounds bounds_of(const DVec3 corners[3]) {
    Bounds bounds = {{[1].x = -INFINITY}, {[1].x = INFINITY}};
    int lefts = 0;
    int rights = 0;
    for (int i = 0; i < 3; i++) {
        const DVec3 from = corners[i];
        const DVec3 to = corners[(i + 1) % 3];
        if (to.z != from.z) {
            Bound *bound = to.z < from.z ? &bounds.left[lefts++] : &bounds.right[rights++];
            *bound = (Bound){from.x, from.z, (to.x - from.x) / (to.z - from.z)};
        }
    }
    return bounds;
}

static double bound_at(Bound bound, int row) {
    return bound.x + bound.run * (row - bound.z);
}

/* A Fit for each lane, whose worst point is on the lattice. */
typedef struct LaneFits {
    Float4 column, row;
    Float4 excess, error;
} LaneFits;

/* Does as test_point() for every `stride`th point of a row, from `first` to `last`. */
static void test_row(LaneFits *fits, const FitTarget *target, const Plane *plane, int row,
                     int first, int last, int stride) {
    const float *heights =
        lattice_point(target->lattice, target->column + first, target->row + row);
    const double start = plane_height(plane, 0.0, row);
    const Float4 most = lanes_of((float)target->tolerance);
    for (int column = first; column <= last; column += LANES * stride) {
        /* Lanes past the end test the last point again. */
        const Float4 columns =
            lanes_min(lanes_from_int(column + (Int4){0, 1, 2, 3} * stride), lanes_of((float)last));
        const Int4 at = lanes_to_int(columns) - first;
        const Float4 ground = {heights[at[0]], heights[at[1]], heights[at[2]], heights[at[3]]};
        /* A float could not hold the plane's height finely enough. */
        const Double4 off = start + plane->rise_x * __builtin_convertvector(columns, Double4) -
                            __builtin_convertvector(ground, Double4);
        const Float4 error = lanes_abs(__builtin_convertvector(off, Float4));
        const Float4 to_water = lanes_abs(ground - (float)target->water_level);
        const Float4 excess =
            error / lanes_min(lanes_max(to_water, (float)SHORE_SHARE * most), most);
        const Int4 is_worse = excess > fits->excess;
        fits->column = lanes_choose(is_worse, columns, fits->column);
        fits->row = lanes_choose(is_worse, lanes_of((float)row), fits->row);
        fits->excess = lanes_max(excess, fits->excess);
        fits->error = lanes_max(error, fits->error);
    }
}

static Fit worst_of_lanes(const LaneFits *fits, const FitTarget *target) {
    int worst = 0;
    Fit fit = FIT_START;
    for (int lane = 0; lane < LANES; lane++) {
        worst = fits->excess[lane] > fits->excess[worst] ? lane : worst;
        fit.error = MAX(fit.error, fits->error[lane]);
    }
    if (fits->excess[worst] > 1.0f) {
        fit.excess = fits->excess[worst];
        fit.worst = fit_ground_at(target, fits->column[worst], fits->row[worst]);
    }
    return fit;
}

/* Tests each lattice point in the triangle, or each `stride`th along both axes. Rounding may lose
 * one that lies on an edge, but that is tested with the edge. */
static Fit fit_lattice_points(const FitTarget *target, const DVec3 corners[3], int stride) {
    const Plane plane = plane_of(corners);
    const Bounds bounds = bounds_of(corners);
    const double top = MIN(corners[0].z, MIN(corners[1].z, corners[2].z));
    const double bottom = MAX(corners[0].z, MAX(corners[1].z, corners[2].z));
    LaneFits fits = {.excess = lanes_of(1.0f)};
    for (int row = -floor_to_int(-top); row <= bottom; row += stride) {
        const double left = MAX(bound_at(bounds.left[0], row), bound_at(bounds.left[1], row));
        const double right = MIN(bound_at(bounds.right[0], row), bound_at(bounds.right[1], row));
        test_row(&fits, target, &plane, row, -floor_to_int(-left), floor_to_int(right), stride);
    }
    return worst_of_lanes(&fits, target);
}

WIDE_LANES Fit fit_triangle(const FitTarget *target, const DVec3 corners[3], unsigned edges) {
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
