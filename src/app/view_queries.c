/* A weald_view's camera, its reports, and what lies under a pixel. */
#include "app/view_state.h"

#include "world/picking/limb_pick.h"
#include "world/picking/plant_pick.h"

weald_camera weald_view_camera(const weald_view *view) {
    return store_camera(stage_camera(&view->stage));
}

bool weald_view_set_camera(weald_view *view, const weald_camera *camera, weald_error *error) {
    const CameraPose pose = load_camera(camera);
    return stage_set_camera(&view->stage, &pose, error);
}

double weald_view_project(const weald_view *view, const double size[2], const double point[3],
                          double pixel[2]) {
    return stage_project(&view->stage, size, load_place(point), pixel);
}

bool weald_view_pick(const weald_view *view, const double size[2], const double pixel[2],
                     double point[3]) {
    DVec3 hit;
    if (!stage_pick(&view->stage, size, pixel, &hit)) {
        return false;
    }
    store_place(point, hit);
    return true;
}

double weald_view_seconds(const weald_view *view) {
    return life_pose(view->stage.life)->seconds;
}

void weald_view_player(const weald_view *view, double place[3]) {
    store_place(place, life_pose(view->stage.life)->player);
}

weald_player_kind weald_view_player_kind(const weald_view *view) {
    const LifePose *life = life_pose(view->stage.life);
    if (!life->has_player) {
        return WEALD_PLAYER_NONE;
    }
    return life->flying ? WEALD_PLAYER_DRONE : WEALD_PLAYER_WALKER;
}

bool weald_view_describe(weald_view *view, weald_view_report *report, weald_error *error) {
    view->counted = view->counted || world_census(view->stage.world, &view->census, error);
    if (!view->counted) {
        return false;
    }
    const Census census = view->census;
    const LifePose *life = life_pose(view->stage.life);
    const DVec3 eye = stage_camera(&view->stage).eye;
    const Heavens heavens = world_heavens(view->stage.world, life->seconds);
    *report = (weald_view_report){
        .world = {.trees = census.trees,
                  .flowers = census.flowers,
                  .pebbles = census.pebbles,
                  .stones = census.stones,
                  .fish = life->fish,
                  .butterflies = life->butterflies,
                  .birds = life->birds},
        .player = {life->player.x, life->player.y, life->player.z},
        .eye = {eye.x, eye.y, eye.z},
        .seconds = life->seconds,
        .sun = {heavens.elevation, heavens.azimuth},
    };
    if (view->renderer) {
        renderer_describe(view->renderer, report);
    }
    return true;
}

void weald_view_inspect(weald_view *view, const weald_inspection *inspection) {
    view->inspection = *inspection;
}

size_t weald_view_triangles(const weald_view *view) {
    return view->renderer ? renderer_triangles(view->renderer) : 0;
}

static bool aim_ray(PickRay *ray, const weald_view *view, const double size[2],
                    const double pixel[2], weald_error *error) {
    if (!(size[1] >= 1 && isfinite(size[0] + size[1] + pixel[0] + pixel[1]))) {
        return FAIL(error, "expected a place in a picture that is at least a pixel tall");
    }
    const Sightline line = stage_sightline(&view->stage, size, pixel);
    const double fov = stage_camera_for(&view->stage, size[0], size[1]).fov;
    *ray = (PickRay){line.eye, line.way, radians(fov) / size[1]};
    return true;
}

bool weald_view_pick_tree(const weald_view *view, const double size[2], const double pixel[2],
                          weald_picked_tree *tree, weald_error *error) {
    PickRay ray;
    return aim_ray(&ray, view, size, pixel, error) &&
           plant_pick(view->stage.world, &ray, tree, error);
}

bool weald_view_pick_limb(const weald_view *view, const double size[2], const double pixel[2],
                          weald_picked_limb *limb, weald_error *error) {
    const World *world = view->stage.world;
    PickRay ray;
    return aim_ray(&ray, view, size, pixel, error) &&
           limb_pick(world, world_find_subject(world, view->def.view), &ray, limb, error);
}
