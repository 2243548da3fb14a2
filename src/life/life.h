/* Everything that moves through a world of its own accord, on a fixed step. */
#pragma once

#include "base/shape.h"
#include "life/player/controls.h"
#include "world/placement/scatter.h"

typedef struct Life Life;

typedef struct IndexSpan {
    size_t first, end;
} IndexSpan;

/* What there is to draw at one moment. */
typedef struct LifePose {
    double seconds;      /* how long the world has run */
    DVec3 origin;        /* the place that `bodies` is measured from */
    const Shape *bodies; /* every body, posed, on world axes; only its vertices ever change */
    IndexSpan unseen;    /* the indices of a body that is hidden for now, and need not be drawn */
    IndexSpan submerged; /* those of the fish, which come later */
    IndexSpan fish_vertices;
    bool has_player;
    bool flying;              /* the player is the drone */
    DVec3 player;             /* the ground under her, or the middle of the drone */
    Plant user_model;         /* how `player.model` stands; its scale is 0 where it is not seen */
    DVec3 goal;               /* the middle of the ring that marks where she is going */
    double ring_progress;     /* 0 as the ring appears; 1 or more once it has faded */
    DVec3 focus;              /* trails smoothly after `player`, for a camera to follow */
    DVec3 focus_velocity;     /* m/s */
    size_t fish, butterflies; /* how many there are */
    size_t birds;             /* their bodies come last */
} LifePose;

/* `world` must outlive it. */
Life *life_create(const World *world, weald_error *error);

/* The same for a life that will carry on from `earlier`, if that is not NULL, which is quicker. */
Life *life_create_after(const World *world, const Life *earlier, weald_error *error);

/* Moves on by `dt` seconds. How time is cut into calls makes no difference. */
bool life_advance(Life *life, double dt, weald_error *error);

/* Whether life_seek() takes that time. */
bool life_check_time(double seconds, weald_error *error);

/* Sets life to how it is after `seconds` with no input, whatever came before. */
bool life_seek(Life *life, double seconds, weald_error *error);

/* Has the next seek begin again from time 0, as it must once the wind has changed. */
void life_disturb(Life *life);

/* Has a new life go on from the moment that `earlier` had reached in another world. The player
 * does too if `with_player`, and otherwise begins at that moment. */
void life_carry_on(Life *life, const Life *earlier, bool with_player);

/* Sends the player as near to a place as she may go. */
void life_send_player(Life *life, Point goal);

/* They hold until they are changed. */
void life_control_player(Life *life, const Controls *controls);

/* The drone lifts off from her, or she is set down as near to it as she can stand. Where there is
 * no such place, it flies on. */
bool life_swap_player(Life *life, weald_error *error);

/* The pose lasts until life next changes. */
const LifePose *life_pose(Life *life);

void life_destroy(Life *life);
