#include "life/player/gait.h"

#define TROT_SPEED 2.6     /* m/s */
#define STANCE_TRAVEL 0.46 /* the most that she moves over a planted foot, m */
#define LANDING_LEAD 0.4   /* the share of that by which a foot lands ahead of her */
#define WALK_DUTY 0.56     /* the share of a cycle that a foot is down, when she is slow */
#define LATEST_LIFT 0.75   /* in its cycle; any later and the foot would have to snap forward */
#define OVERREACH 0.3      /* m from under her at which a foot lifts early */
#define AT_EASE 0.035      /* m from under her that a foot may be left */
#define AT_EASE_TURN 0.3   /* radians, the same for its heading */
#define TOE_OUT 0.1        /* radians */
#define SHUFFLE_LIFT 0.03  /* m */
#define TROT_LIFT 0.15     /* m */
#define VELOCITY_RATE 14.0 /* per second */
#define SPRING_RATE 9.0    /* radians a second */
#define SPRING_DAMPING 0.4 /* 1 would not overshoot */
#define STILL 1e-3         /* m/s */

/* Where a foot would rest if she stood at `position`. Her feet come closer as she speeds up. */
static Foot foot_at_ease(const GaitPose *gait_pose, Side side, Point position) {
    const Point left = left_of(heading_direction(gait_pose->heading));
    const double apart = STANCE_HALF_WIDTH * (1 - 0.25 * gait_pose_effort(gait_pose));
    return (Foot){
        .place = point_step(position, left, side_sign(side) * apart),
        .heading = gait_pose->heading + side_sign(side) * TOE_OUT,
        .hold = 1,
    };
}

static double foot_stray(const GaitPose *gait_pose, Side side) {
    const Point home = foot_at_ease(gait_pose, side, gait_pose->position).place;
    return point_distance(gait_pose->feet[side].place, home);
}

static bool is_at_ease(const Gait *gait, Side side) {
    const GaitPose *gait_pose = &gait->gait_pose;
    const double home = foot_at_ease(gait_pose, side, gait_pose->position).heading;
    return !gait->in_air[side] && foot_stray(gait_pose, side) < AT_EASE &&
           fabs(wrap_angle(gait_pose->feet[side].heading - home)) < AT_EASE_TURN;
}

double gait_pose_effort(const GaitPose *gait_pose) {
    return saturate(point_length(gait_pose->velocity) / TROT_SPEED);
}

Gait gait_make(const Walker *walker) {
    Gait gait = {.gait_pose = {.position = walker->position, .heading = walker->heading}};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        gait.gait_pose.feet[side] = foot_at_ease(&gait.gait_pose, side, walker->position);
    }
    return gait;
}

/* The timing of her legs over one step. */
typedef struct Rhythm {
    Point velocity;
    double cadence; /* cycles a second */
    double duty;    /* the share of a cycle that a foot is down; under a half, she is running */
} Rhythm;

static Rhythm rhythm_at(Point velocity) {
    const double speed = point_length(velocity);
    const double cadence = 1.45 + 0.14 * speed;
    const double duty = MIN(WALK_DUTY, STANCE_TRAVEL * cadence / MAX(speed, STILL));
    return (Rhythm){velocity, cadence, duty};
}

/* `from` and `to` are how far through its own cycle the foot was and is. It lands at 1. */
static void swing_foot(Gait *gait, Side side, const Rhythm *rhythm, double from, double to) {
    GaitPose *gait_pose = &gait->gait_pose;
    const double lead = (1 - MIN(to, 1) + LANDING_LEAD * rhythm->duty) / rhythm->cadence;
    const Foot landing =
        foot_at_ease(gait_pose, side, point_step(gait_pose->position, rhythm->velocity, lead));
    /* It covers a share of what is left, so a landing place that moves never makes it jump. */
    const double lifted_at = gait->lifted_at[side];
    const double done = smoothstep(lifted_at, 1, from);
    const double share = to >= 1 ? 1 : (smoothstep(lifted_at, 1, to) - done) / (1 - done);
    Foot *foot = &gait_pose->feet[side];
    foot->place = point_lerp(foot->place, landing.place, share);
    foot->heading = lerp_angle(foot->heading, landing.heading, share);

    /* The heel kicks up early, and the foot reaches forward low. */
    const double swung = saturate((to - lifted_at) / (1 - lifted_at));
    const double arc = 4 * swung * (1 - swung) * lerp(1.5, 0.4, swung);
    foot->lift = arc * lerp(SHUFFLE_LIFT, TROT_LIFT, gait_pose_effort(gait_pose));
    foot->hold = square(2 * swung - 1);
    gait->in_air[side] = to < 1;
}

static void step_foot(Gait *gait, Side side, const Rhythm *rhythm) {
    const double from = wrap(gait->gait_pose.cycle / TAU + 0.5 * side, 1);
    const double to = from + rhythm->cadence * LIFE_STEP;
    if (!gait->in_air[side] && from < LATEST_LIFT) {
        const bool has_cause = point_length(rhythm->velocity) > 0 || !is_at_ease(gait, side);
        const bool is_due = to >= rhythm->duty || foot_stray(&gait->gait_pose, side) > OVERREACH;
        gait->in_air[side] = has_cause && is_due;
        gait->lifted_at[side] = from;
    }
    if (gait->in_air[side]) {
        swing_foot(gait, side, rhythm, from, to);
    }
}

static void step_feet(Gait *gait, Point velocity) {
    GaitPose *gait_pose = &gait->gait_pose;
    const bool was_stepping = gait->stepping;
    gait->stepping =
        point_length(velocity) > 0 || !is_at_ease(gait, SIDE_LEFT) || !is_at_ease(gait, SIDE_RIGHT);
    if (!gait->stepping) {
        return;
    }
    if (!was_stepping) {
        /* She sets off at once, with the foot that has farther to go. */
        const bool right_first =
            foot_stray(gait_pose, SIDE_RIGHT) > foot_stray(gait_pose, SIDE_LEFT);
        gait_pose->cycle = TAU * (WALK_DUTY - (right_first ? 0.5 : 0));
    }
    const Rhythm rhythm = rhythm_at(velocity);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        step_foot(gait, side, &rhythm);
    }
    gait_pose->cycle = wrap(gait_pose->cycle + TAU * rhythm.cadence * LIFE_STEP, TAU);
}

static void step_spring(double *value, double *rate, double toward) {
    const double pull = square(SPRING_RATE) * (toward - *value);
    *rate += (pull - 2 * SPRING_DAMPING * SPRING_RATE * *rate) * LIFE_STEP;
    *value += *rate * LIFE_STEP;
}

void gait_step(Gait *gait, const Walker *walker) {
    GaitPose *gait_pose = &gait->gait_pose;
    const double turn_speed = wrap_angle(walker->heading - gait_pose->heading) * LIFE_RATE;
    gait_pose->position = walker->position;
    gait_pose->heading = walker->heading;
    gait_pose->velocity =
        point_lerp(gait_pose->velocity, walker->velocity, ease_share(VELOCITY_RATE, LIFE_STEP));
    step_spring(&gait_pose->trail.x, &gait->trail_rate.x, walker->velocity.x);
    step_spring(&gait_pose->trail.z, &gait->trail_rate.z, walker->velocity.z);
    step_spring(&gait_pose->whirl, &gait->whirl_rate, turn_speed);
    gait_pose->surge =
        point_lerp(gait_pose->surge, point_sub(gait_pose->velocity, gait_pose->trail),
                   ease_share(VELOCITY_RATE, LIFE_STEP));
    step_feet(gait, walker->velocity);
}

bool gait_is_still(const Gait *gait) {
    const GaitPose *gait_pose = &gait->gait_pose;
    const double motion = point_length(gait_pose->velocity) + point_length(gait_pose->trail) +
                          fabs(gait_pose->whirl) +
                          (point_length(gait->trail_rate) + fabs(gait->whirl_rate)) / SPRING_RATE;
    return !gait->stepping && motion < STILL;
}

GaitPose gait_pose_blend(const GaitPose *from, const GaitPose *to, double blend) {
    GaitPose gait_pose = {
        .position = point_lerp(from->position, to->position, blend),
        .heading = lerp_angle(from->heading, to->heading, blend),
        .velocity = point_lerp(from->velocity, to->velocity, blend),
        .trail = point_lerp(from->trail, to->trail, blend),
        .surge = point_lerp(from->surge, to->surge, blend),
        .whirl = lerp(from->whirl, to->whirl, blend),
        .cycle = lerp_angle(from->cycle, to->cycle, blend),
    };
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Foot *a = &from->feet[side];
        const Foot *b = &to->feet[side];
        gait_pose.feet[side] =
            (Foot){point_lerp(a->place, b->place, blend), lerp_angle(a->heading, b->heading, blend),
                   lerp(a->lift, b->lift, blend), lerp(a->hold, b->hold, blend)};
    }
    return gait_pose;
}
