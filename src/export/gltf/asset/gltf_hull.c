#include "export/gltf/asset/gltf_hull.h"

#include "assets/tree/tree_part.h"
#include "base/trig.h"
#include "export/gltf/writer/gltf_accessor.h"
#include "export/gltf/writer/gltf_mesh.h"

enum {
    SIDES = 8,
    CORNERS = 2 * SIDES,                     /* the bottom ring, then the top */
    TRIANGLES = 2 * SIDES + 2 * (SIDES - 2), /* the walls, and a fan at each end */
};

static void place_corners(Vec3 corners[CORNERS], const Capsule *capsule) {
    const Vec3 axis = vec3_normalize(vec3_sub(capsule->top, capsule->bottom));
    const Vec3 aside = fabsf(axis.x) < 0.5f ? vec3(1.0f, 0.0f, 0.0f) : vec3(0.0f, 0.0f, 1.0f);
    const Vec3 first = vec3_normalize(vec3_cross(aside, axis));
    const Vec3 second = vec3_cross(axis, first);
    for (int side = 0; side < SIDES; side++) {
        const SinCos turn = exact_sincos(TAU * side / SIDES);
        const Vec3 outward = vec3_step(vec3_scale(first, (float)turn.cos), second, (float)turn.sin);
        corners[side] = vec3_step(capsule->bottom, outward, capsule->radius);
        corners[SIDES + side] = vec3_step(capsule->top, outward, capsule->radius);
    }
}

static void join_corners(uint32_t *out) {
    for (uint32_t side = 0; side < SIDES; side++) {
        const uint32_t next = (side + 1) % SIDES;
        out = write_triangle(out, side, next, SIDES + next);
        out = write_triangle(out, side, SIDES + next, SIDES + side);
    }
    for (uint32_t side = 1; side + 1 < SIDES; side++) {
        out = write_triangle(out, 0, side + 1, side);
        out = write_triangle(out, SIDES, SIDES + side, SIDES + side + 1);
    }
}

int gltf_add_hull(Gltf *gltf, const char *name, const Vec3 *points, size_t point_count,
                  const uint32_t *indices, size_t index_count) {
    GltfPrimitive hull = gltf_primitive(
        gltf_add_attribute(gltf, GLTF_POSITIONS, points, sizeof *points, point_count));
    hull.indices = gltf_add_indices(gltf, indices, index_count, point_count);
    return gltf_add_mesh(gltf, name, &hull, 1);
}

int gltf_add_capsule_hull(Gltf *gltf, const char *name, const Capsule *capsule) {
    Vec3 corners[CORNERS];
    uint32_t triangles[3 * TRIANGLES];
    place_corners(corners, capsule);
    join_corners(triangles);
    return gltf_add_hull(gltf, name, corners, CORNERS, triangles, COUNT_OF(triangles));
}
