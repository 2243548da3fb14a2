/* The camera. It carries a view's composition along with the player, and swings and scales that
 * whole composition about her, so that she keeps her place in the picture. */
#pragma once

#include "life/life.h"

/* How far the camera has been moved from its view. */
typedef struct OrbitOffset {
    double yaw, pitch; /* radians; a positive pitch raises the eye */
    double zoom;       /* the logarithm of how many times as far away it is */
} OrbitOffset;

typedef struct Orbit {
    const Ground *ground;
    CameraPose view;
    DVec3 pivot;       /* what it swings about, at the start */
    DVec3 first_focus; /* life's focus at the start */
    double headroom;   /* the least that it keeps above the ground and the water, m */
    OrbitOffset low, high;
    OrbitOffset wanted, shown;
    OrbitOffset last_wanted; /* as of the last advance */
    bool fixed, drifts, touched;
} Orbit;

/* `start` is life's pose at the time of the view. */
Orbit orbit_make(const World *world, const CameraPose *view, const LifePose *start, bool drifts);

/* Scales its whole view about a point, and keeps how far the user has turned and zoomed it. */
void orbit_scale(Orbit *orbit, DVec3 about, double factor);

/* Whether its view is of the player, and near enough to steer by. */
bool orbit_is_close(const Orbit *orbit);

/* Ends the drift, where it has got to at the world's time `seconds`. */
void orbit_touch(Orbit *orbit, double seconds);

/* A drag to the right and downward, in heights of the picture. */
void orbit_drag(Orbit *orbit, double right, double down);

/* Positive notches move away. */
void orbit_zoom(Orbit *orbit, double notches);

/* Since the last advance. */
bool orbit_has_new_input(const Orbit *orbit);

/* Glides toward where input has sent it. While time stands still, new input acts at once. */
void orbit_advance(Orbit *orbit, double dt);

CameraPose orbit_pose(const Orbit *orbit, const LifePose *life);

/* The unit vector through a place in the picture, given in half heights from its middle. */
DVec3 camera_ray(const CameraPose *camera, double right, double up);
