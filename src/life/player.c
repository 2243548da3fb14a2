#include "life/player.h"

#include "life/girl/girl.h"

#define RING_SECONDS 0.9
#define FOCUS_RATE 3.5     /* per second, at which the camera's focus closes on her */
#define FOCUS_SETTLED 1e-4 /* m */

/* What is drawn of one step. */
typedef struct Moment {
    Carriage carriage;
    DVec3 focus;
} Moment;

struct Player {
    const World *world;
    Walker walker;
    Gait gait;
    Figure figure;
    size_t first_vertex; /* of her part of life's bodies */
    Moment before, now;
    bool settled;        /* another step would change nothing */
    double ring_seconds; /* when the ring appeared */
};

static DVec3 on_ground(const Player *player, Point place) {
    return dvec3(place.x, ground_height(&player->world->ground, place.x, place.z), place.z);
}

Player *player_create(const World *world, Shape *bodies, weald_error *error) {
    Player *player = allocate(1, sizeof *player, error);
    if (!player) {
        return NULL;
    }
    player->first_vertex = bodies->vertices.count;
    if (!walker_init(&player->walker, world, error) || !girl_model(&player->figure, error) ||
        !figure_append_to(&player->figure, bodies, error)) {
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
        figure_release(&player->figure);
        free(player);
    }
}

void player_restart(Player *player) {
    Walker *walker = &player->walker;
    walker_restart(walker);
    player->gait = gait_make(walker);
    player->now = (Moment){player->gait.carriage, on_ground(player, walker->position)};
    player->before = player->now;
    player->settled = true;
    player->ring_seconds = -RING_SECONDS;
    const double *goal = player->world->def.player.goal;
    if (is_set(goal[0])) {
        player_send(player, (Point){goal[0], goal[1]}, 0);
    }
}

void player_carry_on(Player *player, const Player *earlier) {
    if (!walker_carry_on(&player->walker, &earlier->walker)) {
        return;
    }
    player->gait = earlier->gait;
    player->before = earlier->before;
    player->now = earlier->now;
    player->ring_seconds = earlier->ring_seconds;
    player->settled = false;
    if (point_distance(player->walker.position, earlier->walker.position) > CLEARANCE_SLACK) {
        player->gait = gait_make(&player->walker);
        player->now.carriage = player->gait.carriage;
        player->before.carriage = player->gait.carriage;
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
    gait_step(&player->gait, walker);
    now->carriage = player->gait.carriage;
    now->focus = dvec3_lerp(now->focus, feet, ease_share(FOCUS_RATE, LIFE_STEP));
    player->settled = walker_is_still(walker) && gait_is_still(&player->gait) &&
                      dvec3_length(dvec3_sub(feet, now->focus)) < FOCUS_SETTLED;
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

DVec3 player_place(const Player *player) {
    return on_ground(player, player->walker.position);
}

double player_heading(const Player *player) {
    return player->walker.heading;
}

void player_pose(const Player *player, double blend, Shape *bodies, LifePose *pose) {
    const Moment *before = &player->before;
    const Moment *now = &player->now;
    const Carriage carriage = carriage_blend(&before->carriage, &now->carriage, blend);
    pose->has_player = true;
    pose->player = on_ground(player, carriage.position);
    pose->origin = pose->player;
    pose->focus = dvec3_lerp(before->focus, now->focus, blend);
    pose->focus_velocity = dvec3_scale(dvec3_sub(pose->player, pose->focus), FOCUS_RATE);
    pose->goal = on_ground(player, player->walker.goal);
    pose->ring_progress = (pose->seconds - player->ring_seconds) / RING_SECONDS;

    Bone bones[GIRL_BONE_COUNT];
    girl_pose(player->world, &carriage, pose->origin, pose->seconds, bones);
    figure_pose(&player->figure, bones, bodies->vertices.items + player->first_vertex);
}
