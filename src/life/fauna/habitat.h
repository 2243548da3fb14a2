/* Where the small creatures live. */
#pragma once

#include "life/fauna/fish_water.h"
#include "world/placement/scatter.h"

#define FISH_GAP 1.1  /* m of water for each fish */
#define FISH_ROOM 4.0 /* m more at each end of the shoal, to dart and circle in */

/* Starts as all zeros, and does not change once it is made. */
typedef struct Habitat {
    const World *world;
    Point home;         /* what they keep near */
    PlantList shedders; /* the trees that drop leaves; each has some to drop */
    FishWater fish_water;
} Habitat;

/* Release it even after a failure. */
bool habitat_init(Habitat *habitat, const World *world, weald_error *error);

/* The height of the ground or of the water, whichever is on top, m. */
double habitat_surface(const Habitat *habitat, Point place);

void habitat_release(Habitat *habitat);
