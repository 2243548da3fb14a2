#include "export/gltf/asset/tangents.h"

#include "assets/tree/tree_part.h"

static DVec3 edge(const TreeVertex *from, const TreeVertex *to) {
    return dvec3_sub(to_dvec3(vertex_position(to)), to_dvec3(vertex_position(from)));
}

/* The unit direction in which U rises over a triangle; 0 where it has no area in the picture. */
static Vec3 rising_u(const TreeVertex *a, const TreeVertex *b, const TreeVertex *c) {
    const double first_u = (double)b->uv[0] - a->uv[0];
    const double first_v = (double)b->uv[1] - a->uv[1];
    const double second_u = (double)c->uv[0] - a->uv[0];
    const double second_v = (double)c->uv[1] - a->uv[1];
    const double area = first_u * second_v - second_u * first_v;
    const DVec3 along = dvec3_step(dvec3_scale(edge(a, b), second_v), edge(a, c), -first_v);
    const double length = dvec3_length(along);
    if (area == 0.0 || length == 0.0) {
        return vec3(0.0f, 0.0f, 0.0f);
    }
    return to_vec3(dvec3_scale(along, copysign(1.0 / length, area)));
}

/* The unit part of `direction` that is square to `normal`; any such vector where there is none. */
static Vec3 square_to(Vec3 direction, Vec3 normal) {
    const float least_length = 1e-3f;
    const Vec3 rest = vec3_step(direction, normal, -vec3_dot(direction, normal));
    if (vec3_length(rest) > least_length) {
        return vec3_normalize(rest);
    }
    const Vec3 other = fabsf(normal.y) < 0.5f ? vec3(0.0f, 1.0f, 0.0f) : vec3(1.0f, 0.0f, 0.0f);
    return vec3_normalize(vec3_cross(other, normal));
}

Tangent *tangents_make(const TreePart *part, weald_error *error) {
    Tangent *tangents = allocate(part->vertices.count, sizeof *tangents, error);
    if (!tangents) {
        return NULL;
    }
    const TreeVertex *vertices = part->vertices.items;
    for (size_t first = 0; first < part->indices.count; first += 3) {
        const uint32_t *corners = &part->indices.items[first];
        const Vec3 along =
            rising_u(&vertices[corners[0]], &vertices[corners[1]], &vertices[corners[2]]);
        for (int i = 0; i < 3; i++) {
            tangents[corners[i]].direction = vec3_add(tangents[corners[i]].direction, along);
        }
    }
    for (size_t i = 0; i < part->vertices.count; i++) {
        tangents[i] =
            (Tangent){square_to(tangents[i].direction, vertex_normal(&vertices[i])), 1.0f};
    }
    return tangents;
}
