#include "export/convex_hull.h"

#include <string.h>

#include "base/trig.h"

#define PRISM_SIDES 8
#define LEAST_RADIUS 0.01  /* m, of a prism */
#define SMALL_PART_RATIO 4 /* a surface with this many times fewer vertices than the largest */
#define FLAT 1e-6          /* a point lies in a face's plane within this share of its distance */

static void add_point(ConvexHull *hull, Vec3 point) {
    for (size_t i = 0; i < hull->point_count; i++) {
        if (vec3_length(vec3_sub(hull->points[i], point)) == 0.0f) {
            return;
        }
    }
    hull->points[hull->point_count++] = point;
}

/* Twice as long as the triangle's area. */
static DVec3 normal_of(const ConvexHull *hull, const uint32_t corners[3]) {
    const DVec3 origin = to_dvec3(hull->points[corners[0]]);
    return dvec3_cross(dvec3_sub(to_dvec3(hull->points[corners[1]]), origin),
                       dvec3_sub(to_dvec3(hull->points[corners[2]]), origin));
}

static bool sees(const ConvexHull *hull, uint32_t point, const uint32_t corners[3]) {
    const DVec3 away = to_dvec3(vec3_sub(hull->points[point], hull->points[corners[0]]));
    const bool is_corner = point == corners[0] || point == corners[1] || point == corners[2];
    return !is_corner &&
           dvec3_dot(dvec3_normalize(normal_of(hull, corners)), away) > FLAT * dvec3_length(away);
}

static void add_triangle(ConvexHull *hull, uint32_t a, uint32_t b, uint32_t c) {
    if (hull->triangle_count < MAX_HULL_TRIANGLES) {
        memcpy(hull->triangles[hull->triangle_count++], (const uint32_t[]){a, b, c},
               sizeof hull->triangles[0]);
    }
}

/* Replaces the faces that a point sees by a cone from their rim to it. */
static void grow_to(ConvexHull *hull, uint32_t point) {
    bool is_seen[MAX_HULL_POINTS][MAX_HULL_POINTS] = {0}; /* each edge, from one point to another */
    const ConvexHull before = *hull;
    hull->triangle_count = 0;
    for (size_t i = 0; i < before.triangle_count; i++) {
        const uint32_t *corners = before.triangles[i];
        if (!sees(hull, point, corners)) {
            add_triangle(hull, corners[0], corners[1], corners[2]);
            continue;
        }
        for (int side = 0; side < 3; side++) {
            is_seen[corners[side]][corners[(side + 1) % 3]] = true;
        }
    }
    for (uint32_t from = 0; from < hull->point_count; from++) {
        for (uint32_t to = 0; to < hull->point_count; to++) {
            if (is_seen[from][to] && !is_seen[to][from]) {
                add_triangle(hull, from, to, point);
            }
        }
    }
}

/* It starts as both sides of one triangle. Points in that plane are met on the second pass. */
static void join_points(ConvexHull *hull) {
    uint32_t third = 0;
    double largest = 0.0;
    for (uint32_t i = 2; i < hull->point_count; i++) {
        const double area = dvec3_length(normal_of(hull, (const uint32_t[]){0, 1, i}));
        third = area > largest ? i : third;
        largest = MAX(largest, area);
    }
    add_triangle(hull, 0, 1, third);
    add_triangle(hull, 1, 0, third);
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t point = 0; point < hull->point_count; point++) {
            grow_to(hull, point);
        }
    }
}

/* Toward each face, edge and corner of a cube. */
static void add_extremes(ConvexHull *hull, const Shape *shape, const uint32_t *surfaces,
                         const uint32_t *sizes, uint32_t least_size) {
    for (int cell = 0; cell < 3 * 3 * 3; cell++) {
        const int steps[] = {cell % 3 - 1, cell / 3 % 3 - 1, cell / (3 * 3) - 1};
        const Vec3 direction = vec3((float)steps[0], (float)steps[1], (float)steps[2]);
        const Vec3 *best = NULL;
        for (size_t i = 0; i < shape->vertices.count; i++) {
            const Vec3 *point = &shape->vertices.items[i].position;
            if (sizes[surfaces[i]] >= least_size &&
                (!best || vec3_dot(*point, direction) > vec3_dot(*best, direction))) {
                best = point;
            }
        }
        if (best && vec3_length(direction) > 0.0f) {
            add_point(hull, *best);
        }
    }
}

bool convex_hull_of_shape(ConvexHull *hull, const Shape *shape, weald_error *error) {
    *hull = (ConvexHull){0};
    uint32_t *sizes = allocate(shape->vertices.count, sizeof *sizes, error);
    uint32_t *surfaces = sizes ? shape_find_surfaces(shape, error) : NULL;
    const bool found = surfaces != NULL;
    uint32_t largest = 0;
    for (size_t i = 0; found && i < shape->vertices.count; i++) {
        sizes[surfaces[i]]++;
        largest = MAX(largest, sizes[surfaces[i]]);
    }
    if (found) {
        add_extremes(hull, shape, surfaces, sizes, largest / SMALL_PART_RATIO);
        join_points(hull);
    }
    free(surfaces);
    free(sizes);
    return found;
}

ConvexHull convex_hull_of_footprint(Extent extent) {
    const double radius = MAX(extent.foot_radius, LEAST_RADIUS);
    ConvexHull hull = {0};
    for (int side = 0; side < PRISM_SIDES; side++) {
        const SinCos turn = exact_sincos(TAU * (side + 0.5) / PRISM_SIDES);
        const double x = radius * turn.cos + copysign(extent.half_length, turn.cos);
        add_point(&hull, to_vec3(dvec3(x, 0.0, radius * turn.sin)));
        add_point(&hull, to_vec3(dvec3(x, extent.height, radius * turn.sin)));
    }
    join_points(&hull);
    return hull;
}
