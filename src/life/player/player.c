#include "life/player/player.h"

#include "life/player/drone/drone.h"
#include "life/player/walker_body.h"

#define RING_SECONDS 0.9
#define LAUNCH_HEIGHT 1.7   /* m: just over her head */
#define LIFT_OFF_HEIGHT 4.0 /* m that the drone then rises to */

struct Player {
    const World *world;
    WalkerBody walker_body;
    Drone drone;
    IndexSpan walker_body_indices, drone_indices; /* in life's bodies */
    bool flying;
    double ring_seconds; /* when the ring appeared */
};

static bool add_bodies(Player *player, Shape *bodies, weald_error *error) {
    const size_t first = bodies->indices.count;
    if (!drone_init(&player->drone, player->world, bodies, error)) {
        return false;
    }
    player->drone_indices = (IndexSpan){first, bodies->indices.count};
    if (!walker_body_init(&player->walker_body, player->world, bodies, error)) {
        return false;
    }
    player->walker_body_indices = (IndexSpan){player->drone_indices.end, bodies->indices.count};
    return true;
}

Player *player_create(const World *world, Shape *bodies, weald_error *error) {
    Player *player = allocate(1, sizeof *player, error);
    if (!player) {
        return NULL;
    }
    player->world = world;
    if (!add_bodies(player, bodies, error) || !player_restart(player, error)) {
        player_destroy(player);
        return NULL;
    }
    return player;
}

void player_destroy(Player *player) {
    if (player) {
        walker_body_release(&player->walker_body);
        drone_release(&player->drone);
        free(player);
    }
}

bool player_restart(Player *player, weald_error *error) {
    const PlayerDef *def = &player->world->def.player;
    Drone *drone = &player->drone;
    player->flying = def->kind == PLAYER_DRONE;
    player->ring_seconds = -RING_SECONDS;
    player->walker_body.present = false;
    drone->present = false;
    if (!player->flying) {
        walker_body_place(&player->walker_body, player->walker_body.walker.start,
                          radians(def->heading));
    } else if (!drone_place(drone, (Point){def->start[0], def->start[1]},
                            flight_start_height(&drone->flight), radians(def->heading), error)) {
        return false;
    }
    if (is_set(def->goal[0])) {
        player_send(player, (Point){def->goal[0], def->goal[1]}, 0);
    }
    return true;
}

void player_carry_on(Player *player, const Player *earlier) {
    const bool stands = earlier->walker_body.present &&
                        walker_body_carry_on(&player->walker_body, &earlier->walker_body);
    if (stands || earlier->flying) {
        drone_carry_on(&player->drone, &earlier->drone);
        player->walker_body.present = stands;
        player->flying = earlier->flying;
        player->ring_seconds = earlier->ring_seconds;
    }
}

void player_send(Player *player, Point goal, double seconds) {
    Flight *flight = &player->drone.flight;
    if (player->flying) {
        flight_send(flight, goal, flight_height(flight));
    } else {
        walker_body_send(&player->walker_body, goal);
    }
    player->ring_seconds = seconds;
}

void player_control(Player *player, const Controls *controls) {
    if (player->flying) {
        flight_control(&player->drone.flight, controls);
    } else {
        walker_body_steer(&player->walker_body, controls->steering);
    }
}

static bool lift_off(Player *player, weald_error *error) {
    const Walker *walker = &player->walker_body.walker;
    if (!drone_place(&player->drone, walker->position, LAUNCH_HEIGHT, walker->heading, error)) {
        return false;
    }
    flight_send(&player->drone.flight, walker->position, LIFT_OFF_HEIGHT);
    player->flying = true;
    return true;
}

static bool set_down(Player *player, weald_error *error) {
    Flight *flight = &player->drone.flight;
    Point place = on_plane(flight->station);
    bool found = false;
    if (!obstacles_find_free(&player->walker_body.walker.obstacles, &place, &found, error)) {
        return false;
    }
    if (found) {
        walker_body_place(&player->walker_body, place, flight->attitude.heading);
        flight_send(flight, on_plane(flight->station), MAX(flight_height(flight), LIFT_OFF_HEIGHT));
        player->flying = false;
    }
    return true;
}

bool player_swap(Player *player, weald_error *error) {
    player_control(player, &(Controls){0});
    player->ring_seconds = -RING_SECONDS;
    return player->flying ? set_down(player, error) : lift_off(player, error);
}

bool player_run(Player *player, int64_t from, int64_t to, weald_error *error) {
    return walker_body_run(&player->walker_body, to - from, error) &&
           drone_run(&player->drone, from, to, error);
}

DVec3 player_place(const Player *player) {
    return player->flying ? player->drone.flight.station
                          : on_ground(&player->world->ground, player->walker_body.walker.position);
}

double player_heading(const Player *player) {
    return player->flying ? player->drone.flight.attitude.heading
                          : player->walker_body.walker.heading;
}

void player_pose(const Player *player, double blend, Shape *bodies, LifePose *pose) {
    if (player->flying) {
        drone_fill_pose(&player->drone, blend, pose);
    } else {
        walker_body_fill_pose(&player->walker_body, blend, pose);
    }
    pose->has_player = true;
    pose->flying = player->flying;
    pose->origin = pose->player;
    pose->ring_progress = (pose->seconds - player->ring_seconds) / RING_SECONDS;
    if (!player->walker_body.present || !player->drone.present) {
        pose->unseen =
            player->walker_body.present ? player->drone_indices : player->walker_body_indices;
    }
    walker_body_pose(&player->walker_body, blend, pose, bodies);
    drone_pose(&player->drone, blend, pose, bodies);
}
