#include "base/shape.h"

/* Adds the triangle, and its area-weighted normal to its corners. */
static void add_triangle(Shape *shape, uint32_t a, uint32_t b, uint32_t c) {
    ShapeVertex *vertices = shape->vertices.items;
    const Vec3 normal = vec3_cross(vec3_sub(vertices[b].position, vertices[a].position),
                                   vec3_sub(vertices[c].position, vertices[a].position));
    const uint32_t corners[] = {a, b, c};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        vertices[corners[i]].normal = vec3_add(vertices[corners[i]].normal, normal);
        shape->indices.items[shape->indices.count++] = corners[i];
    }
}

bool shape_add_grid(Shape *shape, const ShapeVertex *vertices, int rows, int columns, bool closed,
                    weald_error *error) {
    const size_t first = shape->vertices.count;
    const size_t count = (size_t)rows * columns;
    if (!ARRAY_RESERVE(&shape->vertices, first + count, error) ||
        !ARRAY_RESERVE(&shape->indices, shape->indices.count + 6 * count, error)) {
        return false;
    }
    ShapeVertex *added = shape->vertices.items + first;
    for (size_t i = 0; i < count; i++) {
        added[i] = vertices[i];
        added[i].normal = vec3(0, 0, 0);
    }
    shape->vertices.count += count;

    const int gaps = closed ? columns : columns - 1;
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column < gaps; column++) {
            const uint32_t left = (uint32_t)first + row * columns + column;
            const uint32_t right = (uint32_t)first + row * columns + (column + 1) % columns;
            add_triangle(shape, left, right, right + columns);
            add_triangle(shape, left, right + columns, left + columns);
        }
    }
    for (size_t i = 0; i < count; i++) {
        added[i].normal = vec3_normalize(added[i].normal);
    }
    return true;
}

static uint32_t find_root(uint32_t *parents, uint32_t vertex) {
    while (parents[vertex] != vertex) {
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    return vertex;
}

uint32_t *shape_find_surfaces(const Shape *shape, weald_error *error) {
    uint32_t *parents = allocate(shape->vertices.count, sizeof *parents, error);
    if (!parents) {
        return NULL;
    }
    for (uint32_t i = 0; i < shape->vertices.count; i++) {
        parents[i] = i;
    }
    for (size_t i = 0; i < shape->indices.count; i++) {
        const uint32_t first = find_root(parents, shape->indices.items[i - i % 3]);
        const uint32_t other = find_root(parents, shape->indices.items[i]);
        parents[MAX(first, other)] = MIN(first, other);
    }
    for (uint32_t i = 0; i < shape->vertices.count; i++) {
        parents[i] = find_root(parents, i);
    }
    return parents;
}

void shape_release(Shape *shape) {
    free(shape->vertices.items);
    free(shape->indices.items);
    *shape = (Shape){0};
}
