/* The drone as a whole: its flight, its body, and the point that a camera follows. */
#pragma once

#include "life/mesh/skinned_mesh.h"
#include "life/player/drone/flight.h"

/* What is drawn of one step. */
typedef struct DroneMoment {
    Attitude attitude;
    DVec3 focus; /* trails the station, so the wind does not shake it */
} DroneMoment;

typedef struct Drone {
    Flight flight;
    SkinnedMesh mesh;
    size_t first_vertex; /* of its part of life's bodies */
    DroneMoment before, now;
    bool present; /* it is drawn, and takes steps */
} Drone;

/* Appends its body to `bodies`. It is absent until placed. Release it even after a failure. */
bool drone_init(Drone *drone, const World *world, Shape *bodies, weald_error *error);

/* As flight_place(). */
bool drone_place(Drone *drone, Point place, double height, double heading, weald_error *error);

/* As flight_carry_on(). */
void drone_carry_on(Drone *drone, const Drone *earlier);

/* Takes the steps after number `from`, up to number `to`. A long hover costs no more than a short
 * one, as its start is skipped. */
bool drone_run(Drone *drone, int64_t from, int64_t to, weald_error *error);

/* Makes it the player of `pose`. `blend` runs from 0, the step before last, to 1, the last. */
void drone_fill_pose(const Drone *drone, double blend, LifePose *pose);

/* Fills its part of `bodies`, or stands the user's model in `pose`. */
void drone_pose(const Drone *drone, double blend, LifePose *pose, Shape *bodies);

void drone_release(Drone *drone);
