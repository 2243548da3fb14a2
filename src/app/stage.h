/* All of a view that needs no GPU: life, the camera, and the input that moves them. */
#pragma once

#include "app/camera_transition.h"
#include "app/gesture.h"
#include "app/projection.h"
#include "app/tour/camera_path.h"
#include "life/player/trunks.h"

/* The keys and sticks that are held, each -1 to 1. */
typedef struct Held {
    double right, forward;
    double climb, boost;
    double look_right, look_up;
} Held;

typedef struct Stage {
    const World *world;
    Life *life;
    Orbit orbit;
    Orbit first_orbit;   /* of the view that was asked for */
    double framed_sight; /* that view's m from eye to target, for the subject that `orbit` suits */
    const CameraPath *path; /* a tour's, while the camera follows that and not the orbit */
    CameraTransition transition;
    Trunks trunks; /* near the eye */
    Pointer pointer;
    Held held;
    bool wants_swap;
} Stage;

/* Release it even after a failure. */
bool stage_init(Stage *stage, const World *world, const weald_view_def *def, weald_error *error);

/* The same for one that will carry on from `earlier`, whose world has been revised. */
bool stage_init_after(Stage *stage, const Stage *earlier, const weald_view_def *def,
                      weald_error *error);

/* Has a new stage go on from `earlier`, whose world has been revised. `stale` is Stale bits. */
void stage_carry_on(Stage *stage, const Stage *earlier, unsigned stale);

/* Once the subject has grown out of the picture, or shrunk far into it, moves the camera from its
 * foot or toward it. Smaller changes show as changes of size. */
void stage_keep_framed(Stage *stage);

/* How far stage_advance() moves the world on for a frame of `dt`, s. */
double stage_step(double dt);

/* Gives the camera to a tour's path, until input takes it back. NULL glides back to the orbit. */
void stage_follow_path(Stage *stage, const CameraPath *path);

/* These do as the weald_view functions do. */
bool stage_event(Stage *stage, const weald_event *event);
bool stage_advance(Stage *stage, double dt, weald_error *error);
bool stage_seek(Stage *stage, double seconds, weald_error *error);
bool stage_set_camera(Stage *stage, const CameraPose *camera, weald_error *error);
double stage_project(const Stage *stage, const double size[2], DVec3 point, double pixel[2]);
bool stage_pick(const Stage *stage, const double size[2], const double pixel[2], DVec3 *hit);

CameraPose stage_camera(const Stage *stage);

/* The same, fitted to a picture of that size. */
CameraPose stage_camera_for(const Stage *stage, double width, double height);

/* Through a pixel of a picture of that size. */
Sightline stage_sightline(const Stage *stage, const double size[2], const double pixel[2]);

void stage_release(Stage *stage);
