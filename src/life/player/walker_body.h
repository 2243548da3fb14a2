/* The girl as a whole: where she walks, how she carries herself, and the point that a camera
 * follows. */
#pragma once

#include "life/life.h"
#include "life/mesh/skinned_mesh.h"
#include "life/player/gait.h"

/* What is drawn of one step. */
typedef struct WalkerBodyState {
    GaitPose gait_pose;
    DVec3 focus;
} WalkerBodyState;

typedef struct WalkerBody {
    const World *world;
    Walker walker;
    Gait gait;
    SkinnedMesh mesh;
    size_t first_vertex; /* of her part of life's bodies */
    WalkerBodyState before, now;
    bool present; /* she is drawn, and takes steps */
    bool settled; /* another step would change nothing */
} WalkerBody;

/* Appends her body to `bodies`. She is absent until she is placed. Release her even after a
 * failure. */
bool walker_body_init(WalkerBody *walker_body, const World *world, Shape *bodies,
                      weald_error *error);

/* Stands her at a place that is free. */
void walker_body_place(WalkerBody *walker_body, Point place, double heading);

/* As walker_carry_on(). */
bool walker_body_carry_on(WalkerBody *walker_body, const WalkerBody *earlier);

void walker_body_send(WalkerBody *walker_body, Point goal);

void walker_body_steer(WalkerBody *walker_body, Point steering);

/* Takes so many fixed steps. Those that she would spend standing still cost nothing. */
bool walker_body_run(WalkerBody *walker_body, int64_t steps, weald_error *error);

/* Makes her the player of `pose`. `blend` runs from 0, the step before last, to 1, the last. */
void walker_body_fill_pose(const WalkerBody *walker_body, double blend, LifePose *pose);

/* Fills her part of `bodies`, or stands the user's model in `pose`. */
void walker_body_pose(const WalkerBody *walker_body, double blend, LifePose *pose, Shape *bodies);

void walker_body_release(WalkerBody *walker_body);
