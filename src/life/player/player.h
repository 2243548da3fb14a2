/* The player, who is the girl or the drone. The one that is swapped away from waits where it is. */
#pragma once

#include "life/life.h"

typedef struct Player Player;

/* Appends both bodies to `bodies`. */
Player *player_create(const World *world, Shape *bodies, weald_error *error);

/* Back to how the settings begin it. */
bool player_restart(Player *player, weald_error *error);

/* Goes on from where `earlier` had got to in another world, if there is room there. */
void player_carry_on(Player *player, const Player *earlier);

/* `seconds` is the world's time, at which the ring appears. */
void player_send(Player *player, Point goal, double seconds);

void player_control(Player *player, const Controls *controls);

/* As life_swap_player(). */
bool player_swap(Player *player, weald_error *error);

/* Where it is after the last step, and its heading in radians. */
DVec3 player_place(const Player *player);
double player_heading(const Player *player);

/* Takes the fixed steps after number `from`, up to number `to`. */
bool player_run(Player *player, int64_t from, int64_t to, weald_error *error);

/* Fills its part of `bodies` and of `pose`, whose `seconds` is set. `blend` runs from 0, the step
 * before last, to 1, the last. */
void player_pose(const Player *player, double blend, Shape *bodies, LifePose *pose);

void player_destroy(Player *player);
