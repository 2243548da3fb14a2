/* The public weald_view functions: a stage, and a renderer that draws it. */
#include "app/stage.h"
#include "render/renderer.h"
#include "world/census.h"

struct weald_view {
    Stage stage;
    Renderer *renderer;
    Census census;
    bool counted; /* `census` has been taken */
};

weald_view_def weald_view_default_def(void) {
    return (weald_view_def){.quality = WEALD_QUALITY_MEDIUM};
}

weald_view *weald_view_create(const weald_world *world, const weald_view_def *def,
                              weald_error *error) {
    weald_view *view = allocate(1, sizeof *view, error);
    if (view && stage_init(&view->stage, world, def, error)) {
        view->renderer = renderer_create(world, def, false, error);
    }
    if (!view || !view->renderer) {
        weald_view_destroy(view);
        return NULL;
    }
    return view;
}

void weald_view_destroy(weald_view *view) {
    if (view) {
        renderer_destroy(view->renderer);
        stage_release(&view->stage);
        free(view);
    }
}

void weald_view_event(weald_view *view, const weald_event *event) {
    stage_event(&view->stage, event);
}

bool weald_view_frame(weald_view *view, double dt, const weald_target *target, weald_error *error) {
    if (!stage_advance(&view->stage, dt, error)) {
        return false;
    }
    const CameraPose camera = stage_camera_for(&view->stage, target->width, target->height);
    return renderer_draw(view->renderer, &camera, life_pose(view->stage.life), target, error);
}

bool weald_view_seek(weald_view *view, double seconds, weald_error *error) {
    renderer_cut(view->renderer);
    return stage_seek(&view->stage, seconds, error);
}

void weald_view_player(const weald_view *view, double place[3]) {
    const DVec3 player = life_pose(view->stage.life)->player;
    place[0] = player.x;
    place[1] = player.y;
    place[2] = player.z;
}

bool weald_view_describe(weald_view *view, weald_view_report *report, weald_error *error) {
    view->counted = view->counted || world_census(view->stage.world, &view->census, error);
    if (!view->counted) {
        return false;
    }
    const Census census = view->census;
    const LifePose *life = life_pose(view->stage.life);
    const DVec3 eye = stage_camera(&view->stage).eye;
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
    };
    renderer_describe(view->renderer, report);
    return true;
}
