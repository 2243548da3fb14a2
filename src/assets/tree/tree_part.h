/* Reading and writing the vertices and triangles of a tree's mesh. */
#pragma once

#include "assets/tree/tree.h"

/* Empties the part, and makes room for so many vertices and triangles. */
static inline bool tree_part_reset(TreePart *part, size_t vertices, size_t triangles,
                                   weald_error *error) {
    part->vertices.count = 0;
    part->indices.count = 0;
    return ARRAY_RESERVE(&part->vertices, vertices, error) &&
           ARRAY_RESERVE(&part->indices, 3 * triangles, error);
}

static inline size_t tree_mesh_triangles(const TreeMesh *mesh) {
    size_t indices = 0;
    for (int part = 0; part < WEALD_PART_COUNT; part++) {
        indices += mesh->parts[part].indices.count;
    }
    return indices / 3;
}

static inline Vec3 vertex_position(const TreeVertex *vertex) {
    return vec3(vertex->position[0], vertex->position[1], vertex->position[2]);
}

static inline Vec3 vertex_normal(const TreeVertex *vertex) {
    return vec3(vertex->normal[0], vertex->normal[1], vertex->normal[2]);
}

static inline void vertex_place(TreeVertex *vertex, Vec3 position, Vec3 normal) {
    vertex->position[0] = position.x;
    vertex->position[1] = position.y;
    vertex->position[2] = position.z;
    vertex->normal[0] = normal.x;
    vertex->normal[1] = normal.y;
    vertex->normal[2] = normal.z;
}

/* Returns where the next triangle goes. */
static inline uint32_t *write_triangle(uint32_t *out, uint32_t a, uint32_t b, uint32_t c) {
    out[0] = a;
    out[1] = b;
    out[2] = c;
    return out + 3;
}
