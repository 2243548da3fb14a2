/* The girl as a whole: where she walks, how she carries herself, and the point that a camera
 * follows. */
#pragma once

#include "life/figure.h"
#include "life/gait.h"
#include "life/life.h"

/* What is drawn of one step. */
typedef struct HikerMoment {
    Carriage carriage;
    DVec3 focus;
} HikerMoment;

typedef struct Hiker {
    const World *world;
    Walker walker;
    Gait gait;
    Figure figure;
    size_t first_vertex; /* of her part of life's bodies */
    HikerMoment before, now;
    bool present; /* she is drawn, and takes steps */
    bool settled; /* another step would change nothing */
} Hiker;

/* Appends her body to `bodies`. She is absent until she is placed. Release her even after a
 * failure. */
bool hiker_init(Hiker *hiker, const World *world, Shape *bodies, weald_error *error);

/* Stands her at a place that is free. */
void hiker_place(Hiker *hiker, Point place, double heading);

/* As walker_carry_on(). */
bool hiker_carry_on(Hiker *hiker, const Hiker *earlier);

void hiker_send(Hiker *hiker, Point goal);

void hiker_steer(Hiker *hiker, Point steering);

/* Takes so many fixed steps. Those that she would spend standing still cost nothing. */
bool hiker_run(Hiker *hiker, int64_t steps, weald_error *error);

/* Makes her the player of `pose`. `blend` runs from 0, the step before last, to 1, the last. */
void hiker_lead(const Hiker *hiker, double blend, LifePose *pose);

/* Fills her part of `bodies`, or stands the user's model in `pose`. */
void hiker_pose(const Hiker *hiker, double blend, LifePose *pose, Shape *bodies);

void hiker_release(Hiker *hiker);
