#include "life/player/walker_body.h"

#include "life/player/girl/girl.h"
#include "life/player/user_model.h"

#define FOCUS_RATE 3.5     /* per second, at which the camera's focus closes on her */
#define FOCUS_SETTLED 1e-4 /* m */

bool walker_body_init(WalkerBody *walker_body, const World *world, Shape *bodies,
                      weald_error *error) {
    *walker_body = (WalkerBody){.world = world, .first_vertex = bodies->vertices.count};
    return walker_init(&walker_body->walker, world, error) &&
           girl_model(&walker_body->mesh, error) &&
           skinned_mesh_append_to(&walker_body->mesh, bodies, error);
}

void walker_body_release(WalkerBody *walker_body) {
    walker_release(&walker_body->walker);
    skinned_mesh_release(&walker_body->mesh);
}

void walker_body_place(WalkerBody *walker_body, Point place, double heading) {
    walker_place(&walker_body->walker, place, heading);
    walker_body->gait = gait_make(&walker_body->walker);
    walker_body->now = (WalkerBodyState){walker_body->gait.gait_pose,
                                         on_ground(&walker_body->world->ground, place)};
    walker_body->before = walker_body->now;
    walker_body->present = true;
    walker_body->settled = true;
}

bool walker_body_carry_on(WalkerBody *walker_body, const WalkerBody *earlier) {
    if (!walker_carry_on(&walker_body->walker, &earlier->walker)) {
        return false;
    }
    walker_body->gait = earlier->gait;
    walker_body->before = earlier->before;
    walker_body->now = earlier->now;
    walker_body->present = true;
    walker_body->settled = false;
    if (point_distance(walker_body->walker.position, earlier->walker.position) > CLEARANCE_SLACK) {
        walker_body->gait = gait_make(&walker_body->walker);
        walker_body->now.gait_pose = walker_body->gait.gait_pose;
        walker_body->before.gait_pose = walker_body->gait.gait_pose;
    }
    return true;
}

void walker_body_send(WalkerBody *walker_body, Point goal) {
    walker_send(&walker_body->walker, goal);
    walker_body->settled = false;
}

void walker_body_steer(WalkerBody *walker_body, Point steering) {
    walker_steer(&walker_body->walker, steering);
    walker_body->settled = walker_body->settled && walker_is_still(&walker_body->walker);
}

static bool step(WalkerBody *walker_body, weald_error *error) {
    Walker *walker = &walker_body->walker;
    walker_body->before = walker_body->now;
    if (!walker_step(walker, error)) {
        return false;
    }
    WalkerBodyState *now = &walker_body->now;
    const DVec3 feet = on_ground(&walker_body->world->ground, walker->position);
    gait_step(&walker_body->gait, walker);
    now->gait_pose = walker_body->gait.gait_pose;
    now->focus = dvec3_lerp(now->focus, feet, ease_share(FOCUS_RATE, LIFE_STEP));
    walker_body->settled = walker_is_still(walker) && gait_is_still(&walker_body->gait) &&
                           dvec3_length(dvec3_sub(feet, now->focus)) < FOCUS_SETTLED;
    if (walker_body->settled) {
        now->focus = feet;
        walker_body->before = *now;
    }
    return true;
}

bool walker_body_run(WalkerBody *walker_body, int64_t steps, weald_error *error) {
    for (int64_t i = 0; i < steps && walker_body->present && !walker_body->settled; i++) {
        if (!step(walker_body, error)) {
            return false;
        }
    }
    return true;
}

void walker_body_fill_pose(const WalkerBody *walker_body, double blend, LifePose *pose) {
    const WalkerBodyState *before = &walker_body->before;
    const WalkerBodyState *now = &walker_body->now;
    pose->player = on_ground(&walker_body->world->ground,
                             gait_pose_blend(&before->gait_pose, &now->gait_pose, blend).position);
    pose->focus = dvec3_lerp(before->focus, now->focus, blend);
    pose->focus_velocity = dvec3_scale(dvec3_sub(pose->player, pose->focus), FOCUS_RATE);
    pose->goal = on_ground(&walker_body->world->ground, walker_body->walker.goal);
}

void walker_body_pose(const WalkerBody *walker_body, double blend, LifePose *pose, Shape *bodies) {
    ShapeVertex *posed = bodies->vertices.items + walker_body->first_vertex;
    if (!walker_body->present) {
        skinned_mesh_hide(&walker_body->mesh, posed);
        return;
    }
    const GaitPose gait_pose =
        gait_pose_blend(&walker_body->before.gait_pose, &walker_body->now.gait_pose, blend);
    if (user_model_replaces(walker_body->world, PLAYER_WALKER)) {
        pose->user_model = user_model_walking(walker_body->world, &gait_pose);
        skinned_mesh_hide(&walker_body->mesh, posed);
        return;
    }
    Bone bones[GIRL_BONE_COUNT];
    girl_pose(walker_body->world, &gait_pose, pose->origin, pose->seconds, bones);
    skinned_mesh_pose(&walker_body->mesh, bones, posed);
}
