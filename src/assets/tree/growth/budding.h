/* Where a natural tree's shoots spring from one another. */
#pragma once

#include "assets/tree/growth/shoots.h"

/* Grows every shoot, level by level, into a list that is empty. All are leafy, with no radius. */
bool budding_grow(Shoots *shoots, uint32_t seed, weald_error *error);
