#include "app/stage.h"

#include "app/framing.h"
#include "life/plane.h"
#include "world/revision.h"

#define MAX_FRAME_SECONDS 0.05
#define MAX_PIXELS 1e6   /* an event that lies farther out than this is nonsense */
#define WIDEST_FOV 100.0 /* degrees that a tall picture opens to */

/* A fixed camera stays where it is put, so it gathers none. */
static bool gather_trunks(Stage *stage, weald_error *error) {
    const DVec3 eye = orbit_pose(&stage->orbit, life_pose(stage->life)).eye;
    return stage->orbit.fixed || trunks_cover(&stage->trunks, stage->world, eye, error);
}

bool stage_init(Stage *stage, const World *world, const weald_view_def *def, weald_error *error) {
    *stage = (Stage){.world = world, .life = life_create(world, error)};
    CameraPose view;
    if (!stage->life || !framing_find(world, def->view, life_pose(stage->life), &view, error)) {
        return false;
    }
    stage->orbit = orbit_make(world, &view, life_pose(stage->life), def->drift);
    return gather_trunks(stage, error);
}

static bool same_framing(const Orbit *a, const Orbit *b) {
    return a->fixed == b->fixed && a->view.fov == b->view.fov &&
           dvec3_length(dvec3_sub(a->view.eye, b->view.eye)) == 0 &&
           dvec3_length(dvec3_sub(a->view.target, b->view.target)) == 0;
}

void stage_carry_on(Stage *stage, const Stage *earlier, unsigned stale) {
    const bool restarts = stale & STALE_START;
    const bool reframes = (stale & STALE_VIEWS) && !same_framing(&stage->orbit, &earlier->orbit);
    life_carry_on(stage->life, earlier->life, !restarts);
    if (!restarts && !reframes) {
        stage->orbit = earlier->orbit;
    }
    stage->pointer = earlier->pointer;
    stage->steer_right = earlier->steer_right;
    stage->steer_forward = earlier->steer_forward;
}

void stage_release(Stage *stage) {
    trunks_release(&stage->trunks);
    life_destroy(stage->life);
}

CameraPose stage_camera(const Stage *stage) {
    CameraPose camera = orbit_pose(&stage->orbit, life_pose(stage->life));
    camera.eye = trunks_push_out(&stage->trunks, stage->world, camera.eye);
    return camera;
}

CameraPose stage_camera_for(const Stage *stage, double width, double height) {
    CameraPose camera = stage_camera(stage);
    if (width > 0 && width < height && !is_set(stage->world->def.camera.fov)) {
        const SinCos half = exact_sincos(radians(camera.fov) / 2);
        const double widened = 2 * degrees(exact_atan2(half.sin * height, half.cos * width));
        camera.fov = MAX(camera.fov, MIN(widened, WIDEST_FOV));
    }
    return camera;
}

static void click(Stage *stage, const weald_event *event) {
    const CameraPose camera = stage_camera_for(stage, event->width, event->height);
    const DVec3 ray = camera_ray(&camera, (2 * event->x - event->width) / event->height,
                                 1 - 2 * event->y / event->height);
    const World *world = stage->world;
    DVec3 hit;
    if (ground_cast_ray(&world->ground, camera.eye, ray, world->def.camera.distance, &hit)) {
        life_send_player(stage->life, (Point){hit.x, hit.z});
    }
}

static void point(Stage *stage, const weald_event *event) {
    const Gesture gesture = pointer_follow(&stage->pointer, event);
    const bool has_size = event->height >= 1 && fabs(event->width) <= MAX_PIXELS;
    if (has_size && gesture.kind == GESTURE_DRAG) {
        orbit_drag(&stage->orbit, gesture.dx / event->height, gesture.dy / event->height);
    } else if (has_size && gesture.kind == GESTURE_CLICK) {
        click(stage, event);
    }
}

/* A pointer that only passes over, or a key that comes up, leaves the camera drifting. */
static bool is_touch(const weald_event *event) {
    return event->kind == WEALD_EVENT_PRESS || event->kind == WEALD_EVENT_ZOOM ||
           (event->kind == WEALD_EVENT_STEER && (event->x != 0 || event->y != 0));
}

void stage_event(Stage *stage, const weald_event *event) {
    if (!(fabs(event->x) <= MAX_PIXELS && fabs(event->y) <= MAX_PIXELS)) {
        return;
    }
    if (is_touch(event)) {
        orbit_touch(&stage->orbit, life_pose(stage->life)->seconds);
    }
    if (event->kind == WEALD_EVENT_ZOOM) {
        orbit_zoom(&stage->orbit, event->y);
    } else if (event->kind == WEALD_EVENT_STEER) {
        stage->steer_right = clamp(event->x, -1, 1);
        stage->steer_forward = clamp(event->y, -1, 1);
    } else {
        point(stage, event);
    }
}

/* The keys as a direction on the ground: forward is up the picture. */
static Point steering(const Stage *stage) {
    const CameraPose camera = stage_camera(stage);
    const DVec3 axis = camera_axes(&camera).right;
    const Point right = {axis.x, axis.z};
    const Point aside = point_step((Point){0, 0}, right, stage->steer_right);
    const Point push = point_step(aside, left_of(right), stage->steer_forward);
    return point_length(push) > 1 ? point_normalize(push) : push;
}

bool stage_advance(Stage *stage, double dt, weald_error *error) {
    const double seconds = dt > 0 ? MIN(dt, MAX_FRAME_SECONDS) : 0;
    orbit_advance(&stage->orbit, seconds);
    life_steer_player(stage->life, steering(stage));
    return life_advance(stage->life, seconds, error) && gather_trunks(stage, error);
}

bool stage_seek(Stage *stage, double seconds, weald_error *error) {
    if (!life_seek(stage->life, seconds, error)) {
        return false;
    }
    orbit_reset(&stage->orbit);
    stage->pointer = (Pointer){0};
    stage->steer_right = 0;
    stage->steer_forward = 0;
    return gather_trunks(stage, error);
}
