/* Weald's own growth rule. Lengths are metres, and bends are rates per metre. */
#pragma once

#include "assets/tree/skeleton.h"
#include "assets/tree/tree_def.h"

/* Grows into an empty skeleton whose seed is set. A tree that could have more than
 * TREE_VERTEX_LIMIT vertices is refused before any memory is taken. */
bool natural_grow(Skeleton *skeleton, const TreeDef *def, weald_error *error);

/* Without a trellis. Takes no memory. */
double natural_most_vertices(const TreeDef *def);
