#include "app/stage.h"

#include "life/framing.h"
#include "life/plane.h"
#include "world/revision.h"

#define MAX_FRAME_SECONDS 0.05 /* a longer frame slows the world, so nothing leaps */
#define BARK_MARGIN 0.2        /* m between the eye and a trunk */
#define LOOK_SPEED 0.6         /* heights of the picture that a stick drags in a second */
#define CURVE_SPEED 0.3        /* the same, for a curve */

static CameraPose unhindered_camera(const Stage *stage) {
    if (stage->path) {
        return camera_path_pose(stage->path, &stage->world->ground,
                                life_pose(stage->life)->seconds);
    }
    const CameraPose camera = orbit_pose(&stage->orbit, life_pose(stage->life));
    return camera_transition_pose(&stage->transition, &stage->world->ground, &camera);
}

/* A fixed camera stays where it is put, so it gathers none. */
static bool gather_trunks(Stage *stage, weald_error *error) {
    const DVec3 eye = unhindered_camera(stage).eye;
    return (stage->orbit.fixed && !stage->path) ||
           trunks_cover(&stage->trunks, stage->world, eye, error);
}

static double sight_of(const CameraPose *view) {
    return dvec3_length(dvec3_sub(view->target, view->eye));
}

/* It takes `life`, which is NULL if that could not be made. */
static bool set_up(Stage *stage, const World *world, Life *life, const weald_view_def *def,
                   weald_error *error) {
    *stage = (Stage){.world = world, .life = life};
    CameraPose view;
    if (!stage->life || !framing_find(world, def->view, life_pose(stage->life), &view, error)) {
        return false;
    }
    stage->orbit = orbit_make(world, &view, life_pose(stage->life), def->drift);
    stage->first_orbit = stage->orbit;
    stage->framed_sight = sight_of(&view);
    return gather_trunks(stage, error);
}

bool stage_init(Stage *stage, const World *world, const weald_view_def *def, weald_error *error) {
    return set_up(stage, world, life_create(world, error), def, error);
}

bool stage_init_after(Stage *stage, const Stage *earlier, const weald_view_def *def,
                      weald_error *error) {
    const World *world = earlier->world;
    return set_up(stage, world, life_create_after(world, earlier->life, error), def, error);
}

static bool same_framing(const Orbit *a, const Orbit *b) {
    return a->fixed == b->fixed && a->view.fov == b->view.fov &&
           dvec3_length(dvec3_sub(a->view.eye, b->view.eye)) == 0 &&
           dvec3_length(dvec3_sub(a->view.target, b->view.target)) == 0;
}

void stage_carry_on(Stage *stage, const Stage *earlier, unsigned stale) {
    const bool restarts = stale & STALE_START;
    const bool reframes =
        (stale & STALE_VIEWS) && !same_framing(&stage->orbit, &earlier->first_orbit);
    life_carry_on(stage->life, earlier->life, !restarts);
    if (!restarts && !reframes) {
        stage->orbit = earlier->orbit;
        stage->framed_sight = earlier->framed_sight;
    }
    stage->path = earlier->path;
    stage->transition = earlier->transition;
    stage->pointer = earlier->pointer;
    stage->held = earlier->held;
}

void stage_keep_framed(Stage *stage) {
    const double nearest = 0.93; /* times the distance at which the view would frame it */
    const double farthest = 1.5;
    const Layer *subject = world_find_subject(stage->world, NULL);
    const double best = sight_of(&stage->first_orbit.view);
    const double sight = clamp(stage->framed_sight, nearest * best, farthest * best);
    if (sight != stage->framed_sight && subject && subject->def->at.count > 0 &&
        !stage->orbit.fixed) {
        const Point at = subject->def->at.items[0];
        const DVec3 foot = dvec3(at.x, ground_height(&stage->world->ground, at.x, at.z), at.z);
        orbit_scale(&stage->orbit, foot, sight / stage->framed_sight);
        stage->framed_sight = sight;
    }
}

void stage_release(Stage *stage) {
    trunks_release(&stage->trunks);
    life_destroy(stage->life);
}

CameraPose stage_camera(const Stage *stage) {
    CameraPose camera = unhindered_camera(stage);
    camera.eye = trunks_push_out(&stage->trunks, stage->world, camera.eye, BARK_MARGIN);
    return camera;
}

CameraPose stage_camera_for(const Stage *stage, double width, double height) {
    return camera_fit(stage->world, stage_camera(stage), width, height);
}

void stage_follow_path(Stage *stage, const CameraPath *path) {
    if (stage->path && !path) {
        const CameraPose from = stage_camera(stage);
        const CameraPose to = orbit_pose(&stage->orbit, life_pose(stage->life));
        stage->transition = camera_transition_begin(&from, &to);
    }
    stage->path = path;
}

bool stage_set_camera(Stage *stage, const CameraPose *camera, weald_error *error) {
    if (!camera_check(camera, error)) {
        return false;
    }
    stage->orbit = orbit_make(stage->world, camera, life_pose(stage->life), false);
    stage->path = NULL;
    stage->transition = (CameraTransition){0};
    return gather_trunks(stage, error);
}

double stage_project(const Stage *stage, const double size[2], DVec3 point, double pixel[2]) {
    const CameraPose camera = stage_camera_for(stage, size[0], size[1]);
    return camera_project(&camera, size, point, pixel);
}

Sightline stage_sightline(const Stage *stage, const double size[2], const double pixel[2]) {
    const CameraPose camera = stage_camera_for(stage, size[0], size[1]);
    return camera_sightline(&camera, size, pixel);
}

bool stage_pick(const Stage *stage, const double size[2], const double pixel[2], DVec3 *hit) {
    const CameraPose camera = stage_camera_for(stage, size[0], size[1]);
    return camera_pick(stage->world, &camera, size, pixel, hit);
}

static void click(Stage *stage, const weald_event *event) {
    const double size[] = {event->width, event->height};
    DVec3 hit;
    if (stage_pick(stage, size, (double[]){event->x, event->y}, &hit)) {
        life_send_player(stage->life, (Point){hit.x, hit.z});
    }
}

static bool point(Stage *stage, const weald_event *event) {
    const Gesture gesture = pointer_follow(&stage->pointer, event);
    const bool has_size = event->height >= 1 && fabs(event->width) <= MAX_PIXELS;
    if (has_size && gesture.kind == GESTURE_DRAG) {
        stage_follow_path(stage, NULL);
        orbit_drag(&stage->orbit, gesture.dx / event->height, gesture.dy / event->height);
    } else if (gesture.kind == GESTURE_CLICK) {
        click(stage, event);
    }
    return gesture.kind == GESTURE_CLICK;
}

/* A pointer that only passes over, or a key that comes up, leaves the camera drifting. */
static bool is_touch(const weald_event *event) {
    const bool is_held = event->kind == WEALD_EVENT_STEER || event->kind == WEALD_EVENT_LIFT ||
                         event->kind == WEALD_EVENT_LOOK;
    return event->kind == WEALD_EVENT_PRESS || event->kind == WEALD_EVENT_ZOOM ||
           (is_held && (event->x != 0 || event->y != 0));
}

bool stage_event(Stage *stage, const weald_event *event) {
    if (!(fabs(event->x) <= MAX_PIXELS && fabs(event->y) <= MAX_PIXELS)) {
        return false;
    }
    if (is_touch(event)) {
        orbit_touch(&stage->orbit, life_pose(stage->life)->seconds);
    }
    if (is_touch(event) && event->kind != WEALD_EVENT_PRESS) { /* a click may only give the focus */
        stage_follow_path(stage, NULL);
    }
    if (event->kind == WEALD_EVENT_ZOOM) {
        orbit_zoom(&stage->orbit, event->y);
    } else if (event->kind == WEALD_EVENT_STEER) {
        stage->held.right = clamp(event->x, -1, 1);
        stage->held.forward = clamp(event->y, -1, 1);
    } else if (event->kind == WEALD_EVENT_LIFT) {
        stage->held.boost = saturate(event->x);
        stage->held.climb = clamp(event->y, -1, 1);
    } else if (event->kind == WEALD_EVENT_LOOK) {
        stage->held.look_right = clamp(event->x, -1, 1);
        stage->held.look_up = clamp(event->y, -1, 1);
    } else if (event->kind == WEALD_EVENT_SWAP) {
        stage->wants_swap = !stage->wants_swap;
    } else {
        return point(stage, event);
    }
    return false;
}

/* The way up the picture, along the ground. */
static Point camera_facing(const Stage *stage) {
    const CameraPose camera = stage_camera(stage);
    const DVec3 right = camera_axes(&camera).right;
    return left_of((Point){right.x, right.z});
}

static Controls controls_of(const Stage *stage) {
    const Held *held = &stage->held;
    const Point facing = camera_facing(stage);
    const Point aside = point_step((Point){0, 0}, left_of(facing), -held->right);
    const Point push = point_step(aside, facing, held->forward);
    return (Controls){point_length(push) > 1 ? point_normalize(push) : push, facing, held->climb,
                      held->boost};
}

/* Glides from `camera` to just behind the player. */
static void give_chase(Stage *stage, const CameraPose *camera, Point facing) {
    if (!stage->orbit.fixed) {
        const LifePose *life = life_pose(stage->life);
        const CameraPose view = framing_chase(stage->world, life, facing, camera->fov);
        stage->orbit = orbit_make(stage->world, &view, life, false);
        stage->transition = camera_transition_begin(camera, &view);
    }
}

/* Swaps if that was asked for, and goes to a drone that is flown from a view of something else. */
static bool choose_player(Stage *stage, weald_error *error) {
    const CameraPose camera = stage_camera(stage);
    const Controls controls = controls_of(stage);
    const bool was_flying = life_pose(stage->life)->flying;
    const bool swaps = stage->wants_swap;
    stage->wants_swap = false;
    if (swaps && !life_swap_player(stage->life, error)) {
        return false;
    }
    const bool flying = life_pose(stage->life)->flying;
    if (flying != was_flying ||
        (flying && controls_are_pushed(&controls) && !orbit_is_close(&stage->orbit))) {
        give_chase(stage, &camera, controls.facing);
    }
    return true;
}

/* A drone that is pushed ahead and aside at once flies a curve, with the camera behind it. */
static void turn_camera(Stage *stage, double seconds) {
    const Held *held = &stage->held;
    const double curve = life_pose(stage->life)->flying ? held->right * MAX(held->forward, 0) : 0;
    orbit_drag(&stage->orbit, (LOOK_SPEED * held->look_right + CURVE_SPEED * curve) * seconds,
               -LOOK_SPEED * held->look_up * seconds);
    orbit_advance(&stage->orbit, seconds);
    stage->transition.seconds += seconds;
}

double stage_step(double dt) {
    return dt > 0 ? MIN(dt, MAX_FRAME_SECONDS) : 0;
}

bool stage_advance(Stage *stage, double dt, weald_error *error) {
    const double seconds = stage_step(dt);
    const bool has_input = stage->wants_swap || orbit_has_new_input(&stage->orbit);
    if (!choose_player(stage, error)) {
        return false;
    }
    if (seconds == 0 && has_input) {
        stage->transition = (CameraTransition){0}; /* no glide ends while time stands still */
    }
    turn_camera(stage, seconds);
    const Controls controls = controls_of(stage);
    life_control_player(stage->life, &controls);
    return life_advance(stage->life, seconds, error) && gather_trunks(stage, error);
}

bool stage_seek(Stage *stage, double seconds, weald_error *error) {
    if (!life_seek(stage->life, seconds, error)) {
        return false;
    }
    stage->orbit = stage->first_orbit;
    stage->framed_sight = sight_of(&stage->orbit.view);
    stage->transition = (CameraTransition){0};
    stage->pointer = (Pointer){0};
    stage->held = (Held){0};
    stage->wants_swap = false;
    return gather_trunks(stage, error);
}
