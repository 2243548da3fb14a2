#include "life/player.h"

#define RING_SECONDS 0.9
#define FOCUS_RATE 3.5     /* per second, at which the camera's focus closes on her */
#define FOCUS_SETTLED 1e-4 /* m */

/* What is drawn of one step. */
typedef struct Moment {
    Point position;
    DVec3 focus;
} Moment;

struct Player {
    const World *world;
    Walker walker;
    Moment before, now;
    bool settled;        /* another step would change nothing */
    double ring_seconds; /* when the ring appeared */
};

static DVec3 on_ground(const Player *player, Point place) {
    return dvec3(place.x, ground_height(&player->world->ground, place.x, place.z), place.z);
}

Player *player_create(const World *world, weald_error *error) {
    Player *player = allocate(1, sizeof *player, error);
    if (!player || !walker_init(&player->walker, world, error)) {
        player_destroy(player);
        return NULL;
    }
    player->world = world;
    player_restart(player);
    return player;
}

void player_destroy(Player *player) {
    if (player) {
        walker_release(&player->walker);
        free(player);
    }
}

void player_restart(Player *player) {
    Walker *walker = &player->walker;
    walker_restart(walker);
    player->now = (Moment){walker->position, on_ground(player, walker->position)};
    player->before = player->now;
    player->settled = true;
    player->ring_seconds = -RING_SECONDS;
    const double *goal = player->world->def.player.goal;
    if (is_set(goal[0])) {
        player_send(player, (Point){goal[0], goal[1]}, 0);
    }
}

void player_send(Player *player, Point goal, double seconds) {
    walker_send(&player->walker, goal);
    player->ring_seconds = seconds;
    player->settled = false;
}

void player_steer(Player *player, Point steering) {
    walker_steer(&player->walker, steering);
    player->settled = player->settled && walker_is_still(&player->walker);
}

static bool step(Player *player, weald_error *error) {
    Walker *walker = &player->walker;
    player->before = player->now;
    if (!walker_step(walker, error)) {
        return false;
    }
    Moment *now = &player->now;
    const DVec3 feet = on_ground(player, walker->position);
    now->position = walker->position;
    now->focus = dvec3_lerp(now->focus, feet, ease_share(FOCUS_RATE, LIFE_STEP));
    player->settled =
        walker_is_still(walker) && dvec3_length(dvec3_sub(feet, now->focus)) < FOCUS_SETTLED;
    if (player->settled) {
        now->focus = feet;
        player->before = *now;
    }
    return true;
}

bool player_run(Player *player, int64_t steps, weald_error *error) {
    for (int64_t i = 0; i < steps && !player->settled; i++) {
        if (!step(player, error)) {
            return false;
        }
    }
    return true;
}

void player_pose(const Player *player, double blend, LifePose *pose) {
    const Moment *before = &player->before;
    const Moment *now = &player->now;
    pose->has_player = true;
    pose->player = on_ground(player, point_lerp(before->position, now->position, blend));
    pose->origin = pose->player;
    pose->focus = dvec3_lerp(before->focus, now->focus, blend);
    pose->goal = on_ground(player, player->walker.goal);
    pose->ring_progress = (pose->seconds - player->ring_seconds) / RING_SECONDS;
}
