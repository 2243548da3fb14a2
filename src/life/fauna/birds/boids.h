/* How each bird of a flock flies: it keeps apart from its neighbours, matches them and stays with
 * them (Reynolds, "Flocks, Herds, and Schools", 1987), and keeps off the trees and the player. */
#pragma once

#include "life/fauna/birds/neighbours.h"
#include "life/fauna/habitat.h"

#define BIRD_STEP (1.0 / 15) /* s */
#define TREETOP_MARGIN 7.0   /* m that a bird tries to keep above the tallest tree there could be */

typedef struct Bird {
    DVec3 place;
    DVec3 velocity; /* through the air, m/s */
    double swerve;  /* acceleration to its left, m/s^2 */
    double beats;   /* of its wings so far */
    double effort;  /* 0 in a glide, 1 when it flaps */
    double lowest;  /* the height that it must keep above, for the ground below and ahead, m */
} Bird;

/* What all the birds of a flock heed in one step. */
typedef struct FlockState {
    const Habitat *habitat;
    uint32_t seed;
    int64_t step;
    double treetops; /* m above the ground */
    DVec3 middle;    /* of the flock */
    DVec3 velocity;  /* that it wants, through the air */
    DVec3 wind;
    bool has_threat;
    DVec3 threat, threat_velocity;
} FlockState;

/* Bird.lowest for one at `place`, which moves over the ground at `velocity`. */
double boids_lowest(const FlockState *state, DVec3 place, DVec3 velocity);

/* Fills `after` from `before`, so that no bird sees another's future. */
void boids_step(const FlockState *state, const Bird *before, Bird *after, int count);
