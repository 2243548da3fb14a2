#include "app/orbit.h"

#include "life/plane.h"

#define PIVOT_HEIGHT 0.8   /* m above the player's feet */
#define HEADROOM 0.6       /* m, which is over most grass; less if the view itself is lower */
#define MIN_HEADROOM 0.08  /* m */
#define DRAG_TURN 3.2      /* radians for a drag of the picture's height */
#define ZOOM_NOTCH 0.12    /* logarithm of the distance */
#define MIN_DISTANCE 1.2   /* m from the pivot */
#define MAX_DISTANCE 120.0 /* m, or three times the view's own */
#define STEEPEST radians(85)
#define LOWEST radians(-12) /* the eye's angle above the pivot */
#define GLIDE_RATE 16.0     /* per second */
#define TRAIL_DISTANCE 8.0  /* m from her, beyond which it trails her fully */
#define CLOSE_DISTANCE 20.0 /* m */
#define DRIFT_SWING radians(9)
#define DRIFT_PERIOD 70.0 /* s */

DVec3 camera_ray(const CameraPose *camera, double right, double up) {
    const CameraAxes axes = camera_axes(camera);
    const SinCos half = exact_sincos(radians(camera->fov) / 2);
    const DVec3 aside = dvec3_step(dvec3_scale(axes.right, right), axes.up, up);
    return dvec3_normalize(dvec3_step(axes.forward, aside, half.sin / half.cos));
}

/* The player, unless the view looks away from her. */
static DVec3 choose_pivot(const CameraPose *view, const LifePose *start) {
    const DVec3 player = dvec3_add(start->focus, dvec3(0, start->flying ? 0 : PIVOT_HEIGHT, 0));
    const DVec3 toward = dvec3_normalize(dvec3_sub(player, view->eye));
    const double off_axis = exact_acos(dvec3_dot(toward, camera_axes(view).forward));
    return start->has_player && off_axis < radians(view->fov) ? player : view->target;
}

/* The limits always take in the view itself. */
static void set_limits(Orbit *orbit) {
    const DVec3 arm = dvec3_sub(orbit->view.eye, orbit->pivot);
    const double distance = MAX(dvec3_length(arm), MIN_HEADROOM);
    const double elevation = exact_asin(arm.y / distance);
    const double dip = -exact_asin(camera_axes(&orbit->view).forward.y);
    orbit->low.pitch = MIN(0, MAX(LOWEST - elevation, -STEEPEST - dip));
    orbit->high.pitch = MAX(0, STEEPEST - MAX(elevation, dip));
    orbit->low.zoom = MIN(0, exact_log(MIN_DISTANCE / distance));
    orbit->high.zoom = exact_log(MAX(3, MAX_DISTANCE / distance));
}

Orbit orbit_make(const World *world, const CameraPose *view, const LifePose *start, bool drifts) {
    const double height = view->eye.y - ground_surface(&world->ground, view->eye.x, view->eye.z);
    Orbit orbit = {
        .ground = &world->ground,
        .view = *view,
        .pivot = choose_pivot(view, start),
        .first_focus = start->focus,
        .headroom = height > 0 ? clamp(height, MIN_HEADROOM, HEADROOM) : HEADROOM,
        .fixed = is_set(world->def.camera.eye[0]),
        .drifts = drifts,
    };
    set_limits(&orbit);
    return orbit;
}

void orbit_scale(Orbit *orbit, DVec3 about, double factor) {
    orbit->view.eye = dvec3_lerp(about, orbit->view.eye, factor);
    orbit->view.target = dvec3_lerp(about, orbit->view.target, factor);
    orbit->pivot = dvec3_lerp(about, orbit->pivot, factor);
    orbit->headroom = clamp(factor * orbit->headroom, MIN_HEADROOM, HEADROOM);
    set_limits(orbit);
}

bool orbit_is_close(const Orbit *orbit) {
    return dvec3_length(dvec3_sub(orbit->pivot, orbit->first_focus)) <= 2 * PIVOT_HEIGHT &&
           dvec3_length(dvec3_sub(orbit->view.eye, orbit->pivot)) <= CLOSE_DISTANCE;
}

/* It sways rather than circles, so that the view's composition is never far off. */
static double drift_yaw(const Orbit *orbit, double seconds) {
    if (!orbit->drifts || orbit->touched) {
        return 0;
    }
    return DRIFT_SWING * exact_sin(TAU * wrap(seconds / DRIFT_PERIOD, 1));
}

void orbit_touch(Orbit *orbit, double seconds) {
    const double drift = drift_yaw(orbit, seconds);
    orbit->wanted.yaw += drift;
    orbit->shown.yaw += drift;
    orbit->touched = true;
}

void orbit_drag(Orbit *orbit, double right, double down) {
    orbit->wanted.yaw -= DRAG_TURN * right;
    orbit->wanted.pitch =
        clamp(orbit->wanted.pitch + DRAG_TURN * down, orbit->low.pitch, orbit->high.pitch);
}

void orbit_zoom(Orbit *orbit, double notches) {
    orbit->wanted.zoom =
        clamp(orbit->wanted.zoom + ZOOM_NOTCH * notches, orbit->low.zoom, orbit->high.zoom);
}

static bool same_offset(const OrbitOffset *a, const OrbitOffset *b) {
    return a->yaw == b->yaw && a->pitch == b->pitch && a->zoom == b->zoom;
}

bool orbit_has_new_input(const Orbit *orbit) {
    return !same_offset(&orbit->wanted, &orbit->last_wanted);
}

void orbit_advance(Orbit *orbit, double dt) {
    const bool jumps = dt == 0 && orbit_has_new_input(orbit);
    const double share = jumps ? 1 : ease_share(GLIDE_RATE, dt);
    orbit->last_wanted = orbit->wanted;
    orbit->shown.yaw = lerp(orbit->shown.yaw, orbit->wanted.yaw, share);
    orbit->shown.pitch = lerp(orbit->shown.pitch, orbit->wanted.pitch, share);
    orbit->shown.zoom = lerp(orbit->shown.zoom, orbit->wanted.zoom, share);
}

/* How far it has followed her. Up close it trails less, or she would walk out of the picture.
 * The drone's own place is no guide, as the wind shakes it. */
static DVec3 followed(const Orbit *orbit, const LifePose *life) {
    if (life->flying) {
        return dvec3_sub(life->focus, orbit->first_focus);
    }
    const double distance =
        dvec3_length(dvec3_sub(orbit->view.eye, orbit->pivot)) * exact_exp(orbit->shown.zoom);
    const DVec3 focus = dvec3_lerp(life->player, life->focus, saturate(distance / TRAIL_DISTANCE));
    return dvec3_sub(focus, orbit->first_focus);
}

/* Where a point of the view is now. With no offset and no walk, it is exactly where it was. */
static DVec3 carry(const Orbit *orbit, const LifePose *life, DVec3 point) {
    const DVec3 arm = dvec3_sub(point, orbit->pivot);
    const double yaw = orbit->shown.yaw + drift_yaw(orbit, life->seconds);
    const DVec3 tilted =
        dvec3_rotate(arm, camera_axes(&orbit->view).right, exact_sincos(-orbit->shown.pitch));
    const DVec3 turned = dvec3_rotate(tilted, dvec3(0, 1, 0), exact_sincos(yaw));
    const DVec3 swing = dvec3_sub(dvec3_scale(turned, exact_exp(orbit->shown.zoom)), arm);
    return dvec3_add(point, dvec3_add(swing, followed(orbit, life)));
}

CameraPose orbit_pose(const Orbit *orbit, const LifePose *life) {
    CameraPose pose = orbit->view;
    if (!orbit->fixed) {
        pose.eye = carry(orbit, life, pose.eye);
        pose.target = carry(orbit, life, pose.target);
        const double lowest =
            ground_surface(orbit->ground, pose.eye.x, pose.eye.z) + orbit->headroom;
        pose.eye.y = MAX(pose.eye.y, lowest);
    }
    return pose;
}
