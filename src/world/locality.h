/* Finds where an edit shows, if that is only in one place: a stroke, a moved plant, a river's bend.
 * A view then keeps its tiles everywhere else. */
#pragma once

#include "world/world.h"

/* Each region is NO_REGION where nothing of that kind has changed. */
typedef struct Locality {
    weald_region cover; /* the ground's shape, water and materials, the grass and the litter */
    weald_region trees, props;
    weald_region masks; /* those of the grass and of the ground's materials */
} Locality;

/* `after` has been revised from `before`. Returns false if it may differ anywhere. */
bool locality_find(Locality *locality, const World *before, const World *after);
