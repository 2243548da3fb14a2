/* Smooth functions of time, from which the small creatures' movements are summed. */
#pragma once

#include "base/hash.h"
#include "life/plane.h"

/* A place in something that repeats. */
typedef struct Cycle {
    uint32_t seed;  /* new each time round */
    double seconds; /* since this round began */
} Cycle;

/* Each seed starts at a different place in the round. */
Cycle cycle_at(uint32_t seed, double seconds, double period);

/* The same as an angle, 0 to TAU. */
double cycle_angle(uint32_t seed, double seconds, double period);

/* Strays within -1 to 1, without a jerk, and has a new aim every `period` seconds. */
double wander(uint32_t seed, double seconds, double period);

/* x where it is small, but never past `limit` on either side. */
double soft_limit(double x, double limit);

/* The heading of something that faces along the unit vector `way`, and turns toward a velocity that
 * it has besides. It turns by less than a right angle, so it cannot flip about; `pace` is the speed
 * that turns it about half as far as it can go. */
double heading_with_drift(Point way, Point drift, double pace);
