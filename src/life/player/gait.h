/* Steps a walker's feet. A foot that is down stays exactly where it is, and one that is up heads
 * for where she will be when it lands. */
#pragma once

#include "life/player/walker.h"

#define STANCE_HALF_WIDTH 0.058 /* m from her middle to each foot */

typedef enum Side {
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_COUNT,
} Side;

/* 1 for her left, -1 for her right. */
static inline double side_sign(Side side) {
    return side == SIDE_LEFT ? 1 : -1;
}

typedef struct Foot {
    Point place; /* under the ankle, when it lies flat */
    double heading;
    double lift; /* m above the ground */
    double hold; /* 1 while it bears her, fading to 0 in the middle of its swing */
} Foot;

/* How she carries herself at one moment. All of it changes smoothly, so two may be blended. */
typedef struct GaitPose {
    Point position;
    double heading;
    Point velocity; /* a little smoothed, m/s */
    Point trail;    /* follows the velocity on a spring, as cloth and hair do */
    Point surge;    /* how far the velocity has lately run ahead of the trail, m/s */
    double whirl;   /* follows her rate of turn on the same spring, radians a second */
    double cycle;   /* radians: the left foot lands at 0 and the right at pi */
    Foot feet[SIDE_COUNT];
} GaitPose;

typedef struct Gait {
    GaitPose gait_pose;
    bool stepping;
    bool in_air[SIDE_COUNT];
    double lifted_at[SIDE_COUNT]; /* how far through its own cycle the foot left the ground */
    Point trail_rate;
    double whirl_rate;
} Gait;

/* Standing at ease where the walker is. */
Gait gait_make(const Walker *walker);

/* Follows one step of the walker. */
void gait_step(Gait *gait, const Walker *walker);

/* Whether her feet are down and her clothes have stopped swinging. */
bool gait_is_still(const Gait *gait);

GaitPose gait_pose_blend(const GaitPose *from, const GaitPose *to, double blend);

/* 0 at rest, 1 at a full trot. */
double gait_pose_effort(const GaitPose *gait_pose);
