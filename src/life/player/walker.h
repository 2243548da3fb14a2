/* Moves the walker over the ground, to a goal or as she is steered. Her legs are gait.h's job. */
#pragma once

#include "life/player/controls.h"
#include "life/player/route.h"

typedef enum Errand {
    ERRAND_NONE,
    ERRAND_NEW,       /* she has a goal, and no route yet */
    ERRAND_VEERING,   /* she was going another way, and is swinging round to the route's */
    ERRAND_UNPLANNED, /* she needs a route from where she now is */
    ERRAND_FOLLOWING,
} Errand;

typedef struct Walker {
    Point position;
    Point velocity; /* over the last step, m/s */
    double heading; /* radians from +Z toward +X */
    double speed;   /* that she is trying to keep, m/s */

    Point steering; /* the way she is pushed, of length 0 to 1 */
    Errand errand;
    Point goal;
    int errand_steps; /* since she was sent */
    Route route;
    size_t next_point; /* of the route */
    Point veer_way;    /* the way that the route set off */

    Point start;
    Obstacles obstacles;
    Planner *planner;
} Walker;

/* Stands her at her start, if the scene begins on foot. Release her even after a failure. */
bool walker_init(Walker *walker, const World *world, weald_error *error);

/* Stands her at a place that is free, with nowhere to go. */
void walker_place(Walker *walker, Point place, double heading);

/* Goes on from where `earlier` had got to in another world, or from the nearest free place. False,
 * and unchanged, if there is none. */
bool walker_carry_on(Walker *walker, const Walker *earlier);

/* Sends her as near to a place as she may go. `walker->goal` is then where that is. */
void walker_send(Walker *walker, Point goal);

/* Pushes her along a direction until it is changed. Any push ends an errand. */
void walker_steer(Walker *walker, Point steering);

bool walker_step(Walker *walker, weald_error *error);

/* Whether further steps would change nothing. */
bool walker_is_still(const Walker *walker);

void walker_release(Walker *walker);
