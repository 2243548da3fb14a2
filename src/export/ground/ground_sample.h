/* What covers the ground at a place, and its materials, as exports and the C API give them. */
#pragma once

#include "world/ground/ground_weights.h"

typedef struct GroundSample {
    GroundSpot spot; /* its normal is smoothed over the triangles around */
    Shelter shelter;
    Cover cover;
    GroundWeights weights;
} GroundSample;

/* `unmasked` is what cover_unmasked() gives there. */
GroundSample ground_sample(const World *world, const GroundSite *site, Cover unmasked);

/* For a single place. It is slow, since it finds the trees around. */
bool ground_sample_at(GroundSample *sample, const World *world, Point place, weald_error *error);
