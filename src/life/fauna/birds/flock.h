/* A flock of birds pays one visit after another to the player. Each visit starts
 * afresh from a seed: the flock grows from nothing far away, comes to wheel in front of the player,
 * then leaves and shrinks away. So nothing that happened before the visit matters. */
#pragma once

#include "life/fauna/birds/boids.h"

#define VISIT_STEPS 1080 /* of BIRD_STEP: 72 s */

/* What the birds keep near: the player, or else a fixed place. */
typedef struct FlockTarget {
    DVec3 place, velocity;
    Point facing; /* unit vector */
    bool present; /* else it is only a place, and need not be dodged */
    bool steered; /* by input, which a seek forgets */
} FlockTarget;

typedef struct Flock {
    int count;
    FlockState state;
    Point way;      /* unit vector: where it is making for, through the air */
    double size[2]; /* 0 to 1 of life size; before the last step, and after it */
    bool staying;   /* for another visit, as it has been chased and would be seen to vanish */
    Bird before[MAX_FLOCK_BIRDS], now[MAX_FLOCK_BIRDS];
} Flock;

/* Starts a visit. Of the flock, only `count`, `state.habitat` and `state.treetops` are kept. */
void flock_arrive(Flock *flock, uint32_t seed, const FlockTarget *target);

/* Moves on by BIRD_STEP. `seconds` is the world's time. */
void flock_step(Flock *flock, const FlockTarget *target, double seconds);
