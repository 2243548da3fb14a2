/* What covers the ground at a place. Blades of grass and the drawn ground both ask here, so the
 * far ground has the colour of the grass that would stand on it. */
#pragma once

#include "world/placement/stand.h"

/* Each is 0 to 1. */
typedef struct Cover {
    double grass;  /* share of the grass's density that grows */
    double vigour; /* how tall it grows: 0.5 is the grass's own height */
    double hue;    /* 0 is lush and blue, 1 is dry and yellow */
    double sky;    /* share of the sky's light that gets past the trees */
} Cover;

Cover cover_at(const World *world, Shelter shelter, Point place, GroundSpot spot);

/* The same, before the grass's mask, paths and the ground's materials take their share of it. */
Cover cover_unmasked(const World *world, Shelter shelter, Point place, GroundSpot spot);

/* The same for up to NOISE_BATCH sites, which is quicker where they lie in a row. */
void covers_unmasked(const World *world, const GroundSite *sites, size_t count, Cover *covers);

/* The share that those leave. */
double cover_grass_allowed(const World *world, const GroundSite *site);
