/* A flat grid of rods that a tree is trained along. */
#pragma once

#include "assets/tree/skeleton.h"
#include "assets/tree/tree_def.h"

#define TRELLIS_ROD_SIDES 8

/* The nearest place on a rod. */
DVec3 trellis_nearest(const TrellisDef *trellis, DVec3 from);

/* Of the rods that are seen: 0 where the trellis is off or hidden. */
double trellis_vertices(const TrellisDef *trellis);

/* Fails if those rods would take a tree of so many vertices past TREE_VERTEX_LIMIT. */
bool trellis_check_size(const TrellisDef *trellis, double vertices, weald_error *error);

/* Appends those rods to the skeleton, as branches that have no parent. */
bool trellis_add_rods(Skeleton *skeleton, const TrellisDef *trellis, weald_error *error);
