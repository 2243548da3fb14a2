/* Keeps the camera's eye out of the trunks around it. */
#pragma once

#include "world/scatter.h"

/* Starts as all zeros. */
typedef struct Trunks {
    bool gathered;
    Point middle; /* of the square that `trees` stand in */
    PlantList trees;
} Trunks;

/* Makes sure that the trunks near a place are known. */
bool trunks_cover(Trunks *trunks, const World *world, DVec3 eye, weald_error *error);

/* Moves an eye that is in a trunk, or all but touching one, straight out of it. */
DVec3 trunks_push_out(const Trunks *trunks, const World *world, DVec3 eye);

void trunks_release(Trunks *trunks);
