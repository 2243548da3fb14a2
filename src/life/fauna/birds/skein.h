/* A skein is one flock of birds. It pays one visit after another to the player. Each visit starts
 * afresh from a seed: the skein grows from nothing far away, comes to wheel in front of the player,
 * then leaves and shrinks away. So nothing that happened before the visit matters. */
#pragma once

#include "life/fauna/birds/boids.h"

#define VISIT_STEPS 1080 /* of BIRD_STEP: 72 s */

/* Whom the birds keep near. */
typedef struct Host {
    DVec3 place, velocity;
    Point facing; /* unit vector */
    bool present; /* else it is only a place, and need not be dodged */
    bool steered; /* by input, which a seek forgets */
} Host;

typedef struct Skein {
    int count;
    Lead lead;
    Point way;      /* unit vector: where it is making for, through the air */
    double size[2]; /* 0 to 1 of life size; before the last step, and after it */
    bool staying;   /* for another visit, as it has been chased and would be seen to vanish */
    Bird before[MAX_SKEIN_BIRDS], now[MAX_SKEIN_BIRDS];
} Skein;

/* Starts a visit. Of the skein, only `count`, `lead.habitat` and `lead.treetops` are kept. */
void skein_arrive(Skein *skein, uint32_t seed, const Host *host);

/* Moves on by BIRD_STEP. `seconds` is the world's time. */
void skein_step(Skein *skein, const Host *host, double seconds);
