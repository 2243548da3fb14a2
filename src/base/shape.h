/* A small mesh coloured at its vertices: a flower, a stone, the walker. */
#pragma once

#include "base/memory.h"
#include "base/vec.h"

typedef struct ShapeVertex {
    Vec3 position;   /* m */
    Vec3 normal;     /* unit length, until it is posed */
    Vec3 color;      /* linear */
    uint8_t thin;    /* 0 is solid; 255 is a petal, lit on both sides and glowing against the sun */
    uint8_t gloss;   /* 0 is matt, 255 is wet */
    uint8_t sky;     /* share of the sky's light that reaches it, 0 to 255 */
    uint8_t mineral; /* 0 is smooth; 255 shows the grain of rock */
} ShapeVertex;

/* Starts as all zeros. Triangles are counter-clockwise, and both their sides are drawn. */
typedef struct Shape {
    ARRAY_OF(ShapeVertex) vertices;
    ARRAY_OF(uint32_t) indices;
} Shape;

/* Appends rows * columns vertices, given row by row, and the triangles between them. Its front
 * is the side from which columns run to the right and rows run upward. With `closed`, the last
 * column joins the first, as around a tube. Normals are worked out from the triangles. */
bool shape_add_grid(Shape *shape, const ShapeVertex *vertices, int rows, int columns, bool closed,
                    weald_error *error);

/* For each vertex, the least index among all that triangles join it to, which names its surface.
 * Release them with free(). */
uint32_t *shape_find_surfaces(const Shape *shape, weald_error *error);

void shape_release(Shape *shape);
