/* Finds where an edit shows, if that is only in one place: a stroke, a moved plant, a river's bend.
 * A view then keeps its tiles everywhere else. */
#pragma once

#include "world/world.h"

/* What is out of date. Each region is NO_REGION where nothing of that kind is. */
typedef struct Locality {
    weald_region ground; /* its shape, its water and its materials */
    weald_region masks;  /* those of the grass and of the ground's materials */
    weald_region grass, litter, trees;
    weald_region props[MAX_LAYERS]; /* by layer */
    weald_region edited; /* where the change itself is, without all that follows from it */
} Locality;

/* All that the Stale bits stand for, everywhere. */
Locality locality_everywhere(unsigned stale);

/* `after` has been revised from `before`. Returns false if it may differ anywhere. */
bool locality_find(Locality *locality, const World *before, const World *after);
