/* Vertex colours that give a stock material some of what Weald's own shaders work out: shade deep
 * in the crown, and sprigs that differ. They multiply the base colour. */
#pragma once

#include "assets/tree/tree.h"
#include "base/shape.h"

/* Linear. */
typedef struct VertexColor {
    uint8_t red, green, blue, alpha;
} VertexColor;

VertexColor leaf_vertex_color(const TreeVertex *vertex);

/* With its moss and weathering. Alpha, which opaque wood does not use, is 1
 * less that weathering. */
VertexColor wood_vertex_color(const TreeVertex *vertex);

/* Its own colour, shaded where it sees little sky. */
Vec3 shape_vertex_color(const ShapeVertex *vertex);
