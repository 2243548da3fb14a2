#include "export/ground/delaunay.h"

/* The four corners of a square lie on one circle. Distances are skewed by this much, so that it is
 * split from (0, 0) to (1, 1), as the ground's cells are. */
#define DIAGONAL_BIAS (1.0 / 64.0)
#define ROUNDING 1e-13 /* more than the circle test can be out by, as a share of its terms */

/* An edge of the hole that an insertion leaves, and the edge across it. */
typedef struct RimEdge {
    int from, to, twin;
} RimEdge;

static int twin_of(const Delaunay *mesh, int edge) {
    return mesh->triangles.items[edge / 3].twins[edge % 3];
}

/* The edge that comes `turns` after `edge` in its triangle. */
static RimEdge edge_after(const Delaunay *mesh, int edge, int turns) {
    const DelaunayTriangle *triangle = &mesh->triangles.items[edge / 3];
    const int side = (edge + turns) % 3;
    return (RimEdge){triangle->corners[side], triangle->corners[(side + 1) % 3],
                     triangle->twins[side]};
}

static void join(Delaunay *mesh, int edge, int twin) {
    mesh->triangles.items[edge / 3].twins[edge % 3] = twin;
    if (twin != NO_EDGE) {
        mesh->triangles.items[twin / 3].twins[twin % 3] = edge;
    }
}

static bool add_triangle(Delaunay *mesh, int *index, weald_error *error) {
    *index = (int)mesh->triangles.count;
    return ARRAY_PUSH(&mesh->triangles, (DelaunayTriangle){0}, error);
}

/* Makes a triangle run from a rim edge, which is its first, to `apex`. */
static bool set_triangle(Delaunay *mesh, int index, RimEdge rim, int apex, weald_error *error) {
    DelaunayTriangle *triangle = &mesh->triangles.items[index];
    const bool is_listed = triangle->is_changed;
    *triangle = (DelaunayTriangle){{rim.from, rim.to, apex}, {NO_EDGE, NO_EDGE, NO_EDGE}, true};
    join(mesh, 3 * index, rim.twin);
    return (is_listed || ARRAY_PUSH(&mesh->changed, index, error)) &&
           ARRAY_PUSH(&mesh->unchecked, 3 * index, error);
}

/* Fills a hole with a fan about `apex`, in the triangles that `slots` lists. */
static bool set_fan(Delaunay *mesh, const RimEdge *rim, const int *slots, int count, int apex,
                    weald_error *error) {
    for (int i = 0; i < count; i++) {
        if (!set_triangle(mesh, slots[i], rim[i], apex, error)) {
            return false;
        }
    }
    for (int i = 0; i < count; i++) {
        const int next = (i + 1) % count;
        if (rim[i].to == rim[next].from) {
            join(mesh, 3 * slots[i] + 1, 3 * slots[next] + 2);
        }
    }
    return true;
}

bool delaunay_is_in_circle(const Delaunay *mesh, int triangle, DVec3 point) {
    double sum = 0.0;
    double size = 0.0;
    for (int i = 0; i < 3; i++) {
        const DVec3 to = dvec3_sub(delaunay_corner(mesh, triangle, i), point);
        const double term = (square(to.x) + square(to.z) - DIAGONAL_BIAS * to.x * to.z) *
                            delaunay_area(point, delaunay_corner(mesh, triangle, i + 1),
                                          delaunay_corner(mesh, triangle, i + 2));
        sum += term;
        size += fabs(term);
    }
    return sum > ROUNDING * size;
}

static bool flip_edges(Delaunay *mesh, weald_error *error) {
    while (mesh->unchecked.count > 0) {
        const int edge = mesh->unchecked.items[--mesh->unchecked.count];
        const int twin = twin_of(mesh, edge);
        if (twin == NO_EDGE ||
            !delaunay_is_in_circle(mesh, edge / 3, delaunay_corner(mesh, twin / 3, twin + 2))) {
            continue;
        }
        const RimEdge before = edge_after(mesh, edge, 2);
        const RimEdge after = edge_after(mesh, edge, 1);
        const RimEdge rim[] = {edge_after(mesh, twin, 1), edge_after(mesh, twin, 2)};
        const int slots[] = {edge / 3, twin / 3};
        if (!set_fan(mesh, rim, slots, 2, after.to, error)) {
            return false;
        }
        join(mesh, 3 * slots[0] + 2, before.twin);
        join(mesh, 3 * slots[1] + 1, after.twin);
    }
    return true;
}

bool delaunay_start(Delaunay *mesh, const DVec3 corners[4], weald_error *error) {
    *mesh = (Delaunay){0};
    bool started = true;
    for (int i = 0; started && i < 4; i++) {
        started = ARRAY_PUSH(&mesh->points, corners[i], error);
    }
    const RimEdge rim[] = {{1, 2, NO_EDGE}, {2, 3, NO_EDGE}};
    int slots[2];
    return started && add_triangle(mesh, &slots[0], error) &&
           add_triangle(mesh, &slots[1], error) && set_fan(mesh, rim, slots, 2, 0, error) &&
           flip_edges(mesh, error);
}

void delaunay_release(Delaunay *mesh) {
    free(mesh->points.items);
    free(mesh->triangles.items);
    free(mesh->changed.items);
    free(mesh->unchecked.items);
    *mesh = (Delaunay){0};
}

/* Positive on the triangle's side of the edge. */
static double side_of(const Delaunay *mesh, int edge, DVec3 point) {
    return delaunay_area(delaunay_corner(mesh, edge / 3, edge),
                         delaunay_corner(mesh, edge / 3, edge + 1), point);
}

int delaunay_find(const Delaunay *mesh, DVec3 point, int start) {
    int triangle = start;
    for (int side = 0; side < 3;) {
        if (side_of(mesh, 3 * triangle + side, point) < 0.0) {
            triangle = twin_of(mesh, 3 * triangle + side) / 3;
            side = 0;
        } else {
            side++;
        }
    }
    return triangle;
}

bool delaunay_insert(Delaunay *mesh, DVec3 point, int triangle, weald_error *error) {
    int edge = 3 * triangle; /* the one that it lies on, if any */
    int touched = 0;
    for (int side = 0; side < 3; side++) {
        if (side_of(mesh, 3 * triangle + side, point) == 0.0) {
            edge = 3 * triangle + side;
            touched++;
        }
    }
    if (touched > 1) {
        return true;
    }
    RimEdge rim[4] = {edge_after(mesh, edge, 1), edge_after(mesh, edge, 2)};
    int slots[4] = {triangle};
    int count = 2;
    int reused = 1;
    const int twin = twin_of(mesh, edge);
    if (touched == 0) {
        rim[count++] = edge_after(mesh, edge, 0);
    } else if (twin != NO_EDGE) {
        rim[count++] = edge_after(mesh, twin, 1);
        rim[count++] = edge_after(mesh, twin, 2);
        slots[reused++] = twin / 3;
    }
    bool added = ARRAY_PUSH(&mesh->points, point, error);
    for (int i = reused; added && i < count; i++) {
        added = add_triangle(mesh, &slots[i], error);
    }
    return added && set_fan(mesh, rim, slots, count, (int)mesh->points.count - 1, error) &&
           flip_edges(mesh, error);
}
