/* The player as a whole: where she walks, how she carries herself, and the ring at her goal. */
#pragma once

#include "life/life.h"
#include "life/walker.h"

typedef struct Player Player;

/* Appends her body to `bodies`. */
Player *player_create(const World *world, Shape *bodies, weald_error *error);

/* Back to how the settings begin her. */
void player_restart(Player *player);

/* Goes on from where `earlier` had got to in another world, if there is room there. */
void player_carry_on(Player *player, const Player *earlier);

/* `seconds` is the world's time, at which the ring appears. */
void player_send(Player *player, Point goal, double seconds);

void player_steer(Player *player, Point steering);

/* Takes so many fixed steps. Those that she would spend standing still cost nothing. */
bool player_run(Player *player, int64_t steps, weald_error *error);

/* Where she is after the last step, and her heading in radians. */
DVec3 player_place(const Player *player);
double player_heading(const Player *player);

/* Fills her part of `bodies` and of `pose`, whose `seconds` is set. `blend` runs from 0, the step
 * before last, to 1, the last. */
void player_pose(const Player *player, double blend, Shape *bodies, LifePose *pose);

void player_destroy(Player *player);
