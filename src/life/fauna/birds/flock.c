#include "life/fauna/birds/flock.h"

#include <string.h>

#include "life/motion.h"

#define VISIT_SECONDS (VISIT_STEPS * BIRD_STEP)
#define LEAVING_SECONDS 20.0 /* at the end of a visit */
#define FADE_SECONDS 4.0     /* to grow, and to shrink */
#define FAR_AWAY 220.0       /* m, at which a bird is a speck */
#define CHASED 150.0         /* m; a flock that is nearer than this has not got away */

#define STAGE_DISTANCE 44.0 /* m in front of the target, of the place that flocks wheel about */
#define ROAM 42.0           /* m that it strays to each side at most; half that to and fro */
#define ROAM_HEIGHT 14.0    /* m */
#define ROAM_PERIOD 7.0     /* s */
#define HEAD_START 1.0      /* s of the target's travel by which they keep ahead */

#define CRUISE 10.5        /* m/s through the air */
#define SPRINT 26.0        /* m/s */
#define DAWDLE 8.0         /* m/s at which it closes on a goal that is near */
#define HURRY 14.0         /* and on one that is far */
#define MOST_TURN 0.55     /* radians a second */
#define MOST_CLIMB 4.0     /* m/s */
#define STRONGEST_WIND 8.0 /* m/s; more would blow them away for good */
#define GUST_SHARE 0.1     /* of the way to the wind's velocity that a flock is taken in a step */
#define SPACING 3.0        /* m between birds at the start */

/* Each names a seed of the visit's own. */
enum {
    ROAM_ACROSS = MAX_FLOCK_BIRDS,
    ROAM_ALONG,
    ROAM_UP,
    ARRIVAL
};

static Point ahead_of(const FlockTarget *target) {
    return point_step(on_plane(target->place), on_plane(target->velocity), HEAD_START);
}

/* How far into its visit it is, s. */
static double visit_age(const Flock *flock) {
    return (double)(flock->state.step % VISIT_STEPS) * BIRD_STEP;
}

static double roam(const Flock *flock, uint32_t use) {
    const double seconds = (double)flock->state.step * BIRD_STEP;
    return wander(hash_mix(flock->state.seed, use), seconds, ROAM_PERIOD);
}

/* Level with the target, where the trees allow. */
static double cruising_height(const Flock *flock, const FlockTarget *target, double lowest) {
    const double room_below = 4; /* m, for the birds beneath the middle */
    const double stray = ROAM_HEIGHT * roam(flock, ROAM_UP);
    return MAX(target->place.y + stray, lowest + room_below + 0.5 * fabs(stray));
}

static Bird hatch(const FlockState *state, Rng *rng, double radius) {
    Bird bird = {.place = state->middle, .velocity = state->velocity, .effort = 1};
    bird.place.x += rng_range(rng, -radius, radius);
    bird.place.z += rng_range(rng, -radius, radius);
    bird.lowest = boids_lowest(state, bird.place, bird.velocity);
    bird.place.y = MAX(bird.place.y, bird.lowest) + rng_range(rng, 0, SPACING);
    bird.beats = rng_unit(rng);
    return bird;
}

void flock_arrive(Flock *flock, uint32_t seed, const FlockTarget *target) {
    Rng rng = {hash_mix(seed, ARRIVAL)};
    /* One that came from the side would never catch up with a target that is going fast. */
    const double target_speed = dvec3_length(target->velocity);
    const double widest = lerp(1.2, 0.15, smoothstep(0, CRUISE, target_speed)); /* radians */
    const double bearing = direction_heading(target->facing) + rng_range(&rng, -widest, widest);
    const Point start = point_step(ahead_of(target), heading_direction(bearing), FAR_AWAY);
    flock->way = heading_direction(target_speed > HURRY ? bearing : bearing + PI);
    FlockState *state = &flock->state;
    *state = (FlockState){.habitat = state->habitat,
                          .treetops = state->treetops,
                          .seed = seed,
                          .middle = {start.x, 0, start.z},
                          .velocity = {flock->way.x * CRUISE, 0, flock->way.z * CRUISE}};
    state->middle.y =
        cruising_height(flock, target, boids_lowest(state, state->middle, state->velocity));
    for (int i = 0; i < flock->count; i++) {
        flock->now[i] = hatch(state, &rng, 0.5 * SPACING * sqrt(flock->count));
        flock->before[i] = flock->now[i];
    }
    flock->size[0] = 0;
    flock->size[1] = 0;
    flock->staying = false;
}

static Point goal_of(const Flock *flock, const FlockTarget *target) {
    if (visit_age(flock) > VISIT_SECONDS - LEAVING_SECONDS && !flock->staying) {
        const Point middle = on_plane(flock->state.middle);
        const Point away = point_normalize(point_sub(middle, on_plane(target->place)));
        /* Not straight on, where the target may be going too. */
        const Point left = left_of(target->facing);
        const double side = point_dot(away, left) > 0 ? 1 : -1;
        return point_step(middle, point_step(away, left, side), FAR_AWAY);
    }
    const double along = STAGE_DISTANCE + 0.5 * ROAM * roam(flock, ROAM_ALONG);
    const Point stage = point_step(ahead_of(target), target->facing, along);
    return point_step(stage, left_of(target->facing), ROAM * roam(flock, ROAM_ACROSS));
}

/* The goal moves with the target. A flock cannot stop there, so it overshoots and wheels round. */
static void make_for(Flock *flock, Point goal, double height, const FlockTarget *target) {
    FlockState *state = &flock->state;
    const Point to_goal = point_sub(goal, on_plane(state->middle));
    const double haste = smoothstep(0.5, 2, point_length(to_goal) / STAGE_DISTANCE);
    const Point keeping_up = on_plane(dvec3_sub(target->velocity, state->wind));
    const Point wanted =
        point_step(keeping_up, point_normalize(to_goal), lerp(DAWDLE, HURRY, haste));
    const double speed = clamp(point_length(wanted), CRUISE, SPRINT);
    const double heading = direction_heading(flock->way);
    const double turn = wrap_angle(direction_heading(wanted) - heading);
    flock->way = heading_direction(heading + soft_limit(turn, MOST_TURN) * BIRD_STEP);
    const double climb = soft_limit(0.4 * (height - state->middle.y), MOST_CLIMB);
    state->velocity = dvec3(flock->way.x * speed, climb, flock->way.z * speed);
}

static void feel_wind(FlockState *state, double seconds) {
    const Point wind =
        wind_at(&state->habitat->world->wind, state->middle.x, state->middle.z, seconds);
    const Point way = point_normalize(wind);
    const double speed = soft_limit(point_length(wind), STRONGEST_WIND);
    state->wind = dvec3_lerp(state->wind, dvec3(way.x * speed, 0, way.z * speed), GUST_SHARE);
}

static void grow_or_shrink(Flock *flock, const FlockTarget *target) {
    const double left = VISIT_SECONDS - visit_age(flock);
    const bool near = dvec3_length(dvec3_sub(flock->state.middle, target->place)) < CHASED;
    const bool ending = left < FADE_SECONDS + 2 * BIRD_STEP;
    flock->staying = ending && (flock->staying || (target->steered && near));
    const double change = (ending && !flock->staying ? -BIRD_STEP : BIRD_STEP) / FADE_SECONDS;
    flock->size[0] = flock->size[1];
    flock->size[1] = saturate(flock->size[1] + change);
}

void flock_step(Flock *flock, const FlockTarget *target, double seconds) {
    FlockState *state = &flock->state;
    const double share = 1.0 / flock->count;
    double lowest = 0;
    state->middle = dvec3(0, 0, 0);
    for (int i = 0; i < flock->count; i++) {
        state->middle = dvec3_step(state->middle, flock->now[i].place, share);
        lowest += flock->now[i].lowest * share;
    }
    state->has_threat = target->present;
    state->threat = target->place;
    state->threat_velocity = target->velocity;
    feel_wind(state, seconds);
    make_for(flock, goal_of(flock, target), cruising_height(flock, target, lowest), target);
    grow_or_shrink(flock, target);

    memcpy(flock->before, flock->now, (size_t)flock->count * sizeof(Bird));
    boids_step(state, flock->before, flock->now, flock->count);
    state->step++;
}
