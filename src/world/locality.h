/* Finds where an edit shows, if that is only in one place: a stroke, a moved plant, a river's bend.
 * A view then keeps its tiles everywhere else. */
#pragma once

#include "world/world.h"

/* What is out of date. Each region is NO_REGION where nothing of that kind is. */
typedef struct Locality {
    weald_region ground; /* its shape, its water and its materials */
    weald_region grass;  /* and the litter */
    weald_region trees, props;
    weald_region masks; /* those of the grass and of the ground's materials */
} Locality;

#define NO_LOCALITY ((Locality){NO_REGION, NO_REGION, NO_REGION, NO_REGION, NO_REGION})

typedef struct EditReach {
    Locality all;
    /* The same without the grass and the props that only follow a tree's shade, a river or a path.
     * They are most of the work, and can wait for the end of a drag. */
    Locality urgent;
} EditReach;

/* `after` has been revised from `before`. Returns false if it may differ anywhere. */
bool locality_find(EditReach *reach, const World *before, const World *after);
