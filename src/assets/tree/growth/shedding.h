/* A tree lets its shaded twigs die, which leaves masses of foliage around bare limbs. */
#pragma once

#include "assets/tree/growth/shoots.h"

/* Takes the leaves from the darkest `crown.shedding` of the shoots, and sets `alive` in all. */
bool shedding_apply(Shoots *shoots, weald_error *error);
