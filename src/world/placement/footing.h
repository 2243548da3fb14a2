/* Sets upright plants into a slope, so that no side of a foot hangs in the air. */
#pragma once

#include "world/layer.h"

/* How far from its axis a variant touches level ground, m. It is 0 for what needs no footing:
 * herbs, and whatever lies along the slope. */
double footing_radius(const Layer *layer, int variant);

/* How far below the ground at its middle a foot must be to reach ground with that normal, m. */
double footing_depth_on_plane(double radius, Vec3 normal);

/* The same from the ground around the foot, which is slower, and follows a ridge or a step. */
double footing_depth_around(const Ground *ground, DVec3 middle, double radius);
