/* Flies the drone. Its pilot moves a station, and the wind rocks the body about that station. The
 * rocking soon forgets its past, so a long hover can be skipped. */
#pragma once

#include "life/life.h"
#include "life/player/trunks.h"

#define DRONE_RADIUS 0.55  /* m that its middle keeps from the bark */
#define DRONE_HEADROOM 0.7 /* m that its middle keeps above the ground and the water */
#define DRONE_CRUISE 12.0  /* m/s */
#define DRONE_FASTEST 25.0 /* m/s through still air, with the boost */

/* Where the body is and how it is turned. All of it changes smoothly, so two may be blended. */
typedef struct Attitude {
    DVec3 place;
    double heading; /* radians from +Z toward +X */
    Point lean;     /* how far its upright tips along X and Z, for each metre of it */
} Attitude;

typedef struct Flight {
    const World *world;
    Trunks trunks;
    double tallest; /* of the world's trees, m */

    Controls controls;
    int errand_steps; /* left before it gives up on `goal`; 0 without one */
    Point goal;
    double errand_height; /* m above the ground */

    DVec3 station, velocity;
    bool blocked; /* by a trunk, in the last step */
    bool holding; /* the station is at rest, and stays so until the pilot acts */
    Point air;    /* the wind as it has lately felt it, m/s */
    DVec3 sway;   /* of the body from the station, m */
    Attitude attitude;
} Flight;

void flight_init(Flight *flight, const World *world);

/* Sets it hovering so high over a place, with nowhere to go. */
bool flight_place(Flight *flight, Point place, double height, double heading, weald_error *error);

/* Goes on from where `earlier` had got to in another world. Its next step frees it from whatever
 * it is now in. */
void flight_carry_on(Flight *flight, const Flight *earlier);

/* `player.height`, or else enough to clear every tree. */
double flight_start_height(const Flight *flight);

/* How high the station is over the ground or the water, m. */
double flight_height(const Flight *flight);

/* Sends it to hover so high over a place, or as near as it may go. */
void flight_send(Flight *flight, Point goal, double height);

/* They hold until they are changed. Any push ends an errand. */
void flight_control(Flight *flight, const Controls *controls);

/* Takes the fixed step that ends at the world's time `seconds`. */
bool flight_step(Flight *flight, double seconds, weald_error *error);

void flight_release(Flight *flight);
