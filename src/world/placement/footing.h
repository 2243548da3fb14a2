/* Sets upright plants into a slope, so that no side of a foot hangs in the air. */
#pragma once

#include "land/height/ground.h"

typedef struct Layer Layer;

/* The underside of a foot, m. It is all zeros for what needs no footing: herbs, and whatever lies
 * along the slope. */
typedef struct Footing {
    double radius;
    double buried; /* how far it already reaches below level ground */
} Footing;

Footing footing_measure(const Layer *layer, int variant);

/* How far a plant of that scale must be lowered for its foot to reach ground with that normal, m.
 */
double footing_drop_on_plane(Footing footing, double scale, Vec3 normal);

/* The same from the ground around the foot, which is slower, and follows a ridge or a step. */
double footing_drop_around(Footing footing, const Ground *ground, DVec3 middle);
