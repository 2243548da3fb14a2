/* Shoots as the skeleton's rings, as finely as `sections`, `segments` and `detail` ask. */
#pragma once

#include "assets/tree/growth/shoots.h"

/* The most that a branch of this level has. */
int natural_sections(const TreeDef *def, int level);
int natural_sides(const TreeDef *def, int level);

/* Appends a branch for each living shoot that shows at this detail, and sets its `branch`. */
bool natural_wood_add(Skeleton *skeleton, Shoots *shoots, weald_error *error);

/* The place on a branch's straight pieces that lies so far along it. */
Vec3 natural_wood_at(const Skeleton *skeleton, const Branch *branch, float distance);
