#include "life/fauna/birds/boids.h"

#include "life/motion.h"

#define ELBOW_ROOM 3.8 /* m */
#define SEPARATION 16  /* m/s^2 from a neighbour that touches it */
#define ALIGNMENT 0.9  /* per second */
#define COHESION 0.3   /* m/s^2 for each metre to the middle of its neighbours */
#define HOMING 0.11    /* the same to the middle of the flock, which brings strays back */
#define LAYERING 0.2   /* and more again in height, as flocks are wider than they are deep */
#define FOLLOWING 1.1  /* per second, at which it takes up the flock's velocity */
#define WHIM 3.0       /* m/s^2 */

#define SHYNESS 13.0   /* m by which it wants to miss the player */
#define FRIGHT 45      /* m/s^2, when it would hit */
#define FORESIGHT 2.0  /* s */
#define SURVEY_STEPS 8 /* between looks at the ground */

#define SLOWEST 7.0     /* m/s through the air */
#define FASTEST 28.0    /* m/s */
#define MOST_THRUST 5.0 /* m/s^2 */
#define MOST_SWERVE 13  /* m/s^2, which is a bank of 53 degrees */
#define MOST_HEAVE 10   /* m/s^2, up or down */
#define ROLL_SHARE 0.3  /* of the way to the swerve that it wants, in a step */

#define BEAT_RATE 3.1    /* wing beats a second */
#define EFFORT_SHARE 0.2 /* of the way to the effort that it wants, in a step */

/* Each names a seed of the bird's own. */
enum {
    WHIM_X,
    WHIM_Y,
    WHIM_Z,
    REST,
    TEMPO
};

double boids_lowest(const FlockState *state, DVec3 place, DVec3 velocity) {
    const double seconds_ahead[] = {0.3, 1.5, 3};
    double highest = -INFINITY;
    for (size_t i = 0; i < COUNT_OF(seconds_ahead); i++) {
        const DVec3 ahead = dvec3_step(place, velocity, seconds_ahead[i]);
        const double land = ground_shape(&state->habitat->world->ground, ahead.x, ahead.z);
        highest = MAX(highest, land);
    }
    const double water = state->habitat->world->ground.still_level;
    return MAX(highest, water) + state->treetops + TREETOP_MARGIN;
}

/* Separation, alignment and cohesion, m/s^2. */
static DVec3 flocking(const NeighbourGrid *grid, const Bird *birds, const Bird *bird) {
    uint8_t nearby[MAX_FLOCK_BIRDS];
    const int count = neighbours_near(grid, bird->place, nearby);
    DVec3 apart = {0, 0, 0};
    DVec3 together = {0, 0, 0};
    int seen = 0;
    for (int i = 0; i < count; i++) {
        const Bird *other = &birds[nearby[i]];
        const DVec3 to = dvec3_sub(other->place, bird->place);
        const double squared = dvec3_dot(to, to);
        if (squared == 0 || squared > square(BIRD_SIGHT)) {
            continue;
        }
        if (squared < square(ELBOW_ROOM)) {
            apart = dvec3_step(apart, to, SEPARATION * (1 / ELBOW_ROOM - 1 / sqrt(squared)));
        }
        together = dvec3_step(together, to, COHESION);
        together = dvec3_step(together, dvec3_sub(other->velocity, bird->velocity), ALIGNMENT);
        seen++;
    }
    return dvec3_step(apart, together, 1.0 / MAX(seen, 1));
}

static DVec3 following(const FlockState *state, const Bird *bird) {
    const DVec3 inward = dvec3_sub(state->middle, bird->place);
    const DVec3 homing = dvec3_mul(inward, dvec3(HOMING, HOMING + LAYERING, HOMING));
    return dvec3_step(homing, dvec3_sub(state->velocity, bird->velocity), FOLLOWING);
}

/* Away from where the player will be when they are closest. */
static DVec3 dodging(const FlockState *state, const Bird *bird) {
    const DVec3 gap = dvec3_sub(bird->place, state->threat);
    const DVec3 closing = dvec3_sub(state->threat_velocity, dvec3_add(bird->velocity, state->wind));
    const double soonest = dvec3_dot(gap, closing) / MAX(dvec3_dot(closing, closing), 1);
    const DVec3 miss = dvec3_step(gap, closing, -clamp(soonest, 0, FORESIGHT));
    if (!state->has_threat || dvec3_dot(miss, miss) > square(SHYNESS)) {
        return dvec3(0, 0, 0);
    }
    return dvec3_scale(dvec3_normalize(miss), FRIGHT * (1 - dvec3_length(miss) / SHYNESS));
}

/* -1 to 1, held for a while. A bird's own weight smooths it. */
static double whim(const FlockState *state, uint32_t seed, int use) {
    const uint32_t steps_held = 24;
    const uint32_t round = ((uint32_t)state->step + seed) / steps_held;
    return 2 * hash_unit(hash_mix(seed + (uint32_t)use, round)) - 1;
}

/* Near its lowest it may sink only slowly, and below that it must climb, whatever else it wants. */
static double next_climb(const Bird *bird, double heave) {
    const double urgency = 0.9; /* per second */
    const double least = urgency * (bird->lowest - bird->place.y);
    const double needed = (least - bird->velocity.y) / BIRD_STEP;
    return bird->velocity.y + clamp(MAX(heave, needed), -MOST_HEAVE, MOST_HEAVE) * BIRD_STEP;
}

/* Does as much of the acceleration `urge` as a bird can. */
static void fly(const FlockState *state, Bird *bird, DVec3 urge) {
    const Point level = on_plane(bird->velocity);
    const Point forward = point_normalize(level);
    const Point left = left_of(forward);
    const double thrust = clamp(point_dot(on_plane(urge), forward), -MOST_THRUST, MOST_THRUST);
    const double swerve = clamp(point_dot(on_plane(urge), left), -MOST_SWERVE, MOST_SWERVE);
    bird->swerve = lerp(bird->swerve, swerve, ROLL_SHARE);

    const double speed = clamp(point_length(level) + thrust * BIRD_STEP, SLOWEST, FASTEST);
    const Point way = point_normalize(point_step(level, left, bird->swerve * BIRD_STEP));
    bird->velocity = dvec3(way.x * speed, next_climb(bird, urge.y), way.z * speed);
    bird->place = dvec3_step(bird->place, dvec3_add(bird->velocity, state->wind), BIRD_STEP);
}

/* It flaps to climb, and glides down; on the level it does each by turns. */
static void beat_wings(const FlockState *state, Bird *bird, uint32_t seed) {
    const double steep = 2.5; /* m/s */
    const bool flapping = bird->velocity.y / steep + whim(state, seed, REST) > -0.15;
    bird->effort = lerp(bird->effort, flapping, EFFORT_SHARE);
    bird->beats += BEAT_RATE * lerp(0.85, 1.15, hash_unit(hash_mix(seed, TEMPO))) * BIRD_STEP;
}

void boids_step(const FlockState *state, const Bird *before, Bird *after, int count) {
    DVec3 places[MAX_FLOCK_BIRDS] = {0};
    for (int i = 0; i < count; i++) {
        places[i] = before[i].place;
    }
    NeighbourGrid grid;
    neighbours_sort(&grid, places, count);
    for (int i = 0; i < count; i++) {
        const uint32_t seed = hash_mix(state->seed, (uint32_t)i);
        Bird bird = before[i];
        if ((state->step + i) % SURVEY_STEPS == 0) {
            bird.lowest = boids_lowest(state, bird.place, dvec3_add(bird.velocity, state->wind));
        }
        const DVec3 fancy = {whim(state, seed, WHIM_X), 0.5 * whim(state, seed, WHIM_Y),
                             whim(state, seed, WHIM_Z)};
        DVec3 urge = dvec3_add(flocking(&grid, before, &bird), following(state, &bird));
        urge = dvec3_step(dvec3_add(urge, dodging(state, &bird)), fancy, WHIM);
        fly(state, &bird, urge);
        beat_wings(state, &bird, seed);
        after[i] = bird;
    }
}
