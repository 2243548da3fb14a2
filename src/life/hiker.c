#include "life/hiker.h"

#include "life/girl/girl.h"
#include "life/own_model.h"

#define FOCUS_RATE 3.5     /* per second, at which the camera's focus closes on her */
#define FOCUS_SETTLED 1e-4 /* m */

bool hiker_init(Hiker *hiker, const World *world, Shape *bodies, weald_error *error) {
    *hiker = (Hiker){.world = world, .first_vertex = bodies->vertices.count};
    return walker_init(&hiker->walker, world, error) && girl_model(&hiker->figure, error) &&
           figure_append_to(&hiker->figure, bodies, error);
}

void hiker_release(Hiker *hiker) {
    walker_release(&hiker->walker);
    figure_release(&hiker->figure);
}

void hiker_place(Hiker *hiker, Point place, double heading) {
    walker_place(&hiker->walker, place, heading);
    hiker->gait = gait_make(&hiker->walker);
    hiker->now = (HikerMoment){hiker->gait.carriage, on_ground(&hiker->world->ground, place)};
    hiker->before = hiker->now;
    hiker->present = true;
    hiker->settled = true;
}

bool hiker_carry_on(Hiker *hiker, const Hiker *earlier) {
    if (!walker_carry_on(&hiker->walker, &earlier->walker)) {
        return false;
    }
    hiker->gait = earlier->gait;
    hiker->before = earlier->before;
    hiker->now = earlier->now;
    hiker->present = true;
    hiker->settled = false;
    if (point_distance(hiker->walker.position, earlier->walker.position) > CLEARANCE_SLACK) {
        hiker->gait = gait_make(&hiker->walker);
        hiker->now.carriage = hiker->gait.carriage;
        hiker->before.carriage = hiker->gait.carriage;
    }
    return true;
}

void hiker_send(Hiker *hiker, Point goal) {
    walker_send(&hiker->walker, goal);
    hiker->settled = false;
}

void hiker_steer(Hiker *hiker, Point steering) {
    walker_steer(&hiker->walker, steering);
    hiker->settled = hiker->settled && walker_is_still(&hiker->walker);
}

static bool step(Hiker *hiker, weald_error *error) {
    Walker *walker = &hiker->walker;
    hiker->before = hiker->now;
    if (!walker_step(walker, error)) {
        return false;
    }
    HikerMoment *now = &hiker->now;
    const DVec3 feet = on_ground(&hiker->world->ground, walker->position);
    gait_step(&hiker->gait, walker);
    now->carriage = hiker->gait.carriage;
    now->focus = dvec3_lerp(now->focus, feet, ease_share(FOCUS_RATE, LIFE_STEP));
    hiker->settled = walker_is_still(walker) && gait_is_still(&hiker->gait) &&
                     dvec3_length(dvec3_sub(feet, now->focus)) < FOCUS_SETTLED;
    if (hiker->settled) {
        now->focus = feet;
        hiker->before = *now;
    }
    return true;
}

bool hiker_run(Hiker *hiker, int64_t steps, weald_error *error) {
    for (int64_t i = 0; i < steps && hiker->present && !hiker->settled; i++) {
        if (!step(hiker, error)) {
            return false;
        }
    }
    return true;
}

void hiker_lead(const Hiker *hiker, double blend, LifePose *pose) {
    const HikerMoment *before = &hiker->before;
    const HikerMoment *now = &hiker->now;
    pose->player = on_ground(&hiker->world->ground,
                             carriage_blend(&before->carriage, &now->carriage, blend).position);
    pose->focus = dvec3_lerp(before->focus, now->focus, blend);
    pose->focus_velocity = dvec3_scale(dvec3_sub(pose->player, pose->focus), FOCUS_RATE);
    pose->goal = on_ground(&hiker->world->ground, hiker->walker.goal);
}

void hiker_pose(const Hiker *hiker, double blend, LifePose *pose, Shape *bodies) {
    ShapeVertex *posed = bodies->vertices.items + hiker->first_vertex;
    if (!hiker->present) {
        figure_hide(&hiker->figure, posed);
        return;
    }
    const Carriage carriage = carriage_blend(&hiker->before.carriage, &hiker->now.carriage, blend);
    if (own_model_replaces(hiker->world, PLAYER_WALKER)) {
        pose->own_model = own_model_walking(hiker->world, &carriage);
        figure_hide(&hiker->figure, posed);
        return;
    }
    Bone bones[GIRL_BONE_COUNT];
    girl_pose(hiker->world, &carriage, pose->origin, pose->seconds, bones);
    figure_pose(&hiker->figure, bones, posed);
}
