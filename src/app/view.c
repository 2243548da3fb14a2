/* Makes a weald_view, and draws its frames. */
#include "app/view_state.h"

#include <stdio.h>

#include "api/source.h"
#include "render/overdraw/overdraw.h"

weald_view_def weald_view_default_def(void) {
    return (weald_view_def){.quality = WEALD_QUALITY_MEDIUM};
}

/* The view takes the renderer, which has been begun for the world's scene, even if it fails. */
static weald_view *view_with(Renderer *renderer, const World *world, const weald_view_def *def,
                             weald_error *error) {
    weald_view *view = allocate(1, sizeof *view, error);
    if (!view) {
        renderer_destroy(renderer);
        return NULL;
    }
    view->renderer = renderer;
    if (!stage_init(&view->stage, world, def, error) ||
        !renderer_load(renderer, world, def, error)) {
        weald_view_destroy(view);
        return NULL;
    }
    view->def = *def;
    view->inspection.level = WEALD_LEVEL_BY_DISTANCE;
    if (def->view) {
        snprintf(view->name, sizeof view->name, "%s", def->view);
        view->def.view = view->name;
    }
    return view;
}

weald_view *weald_view_create(const weald_world *world, const weald_view_def *def,
                              weald_error *error) {
    Renderer *renderer = renderer_begin(&world->def, def, false, error);
    return renderer ? view_with(renderer, world, def, error) : NULL;
}

static Renderer *begin_for_source(const weald_source *source, const weald_view_def *def,
                                  weald_error *error) {
    SceneDef scene;
    if (!source_scene(source, &scene, error)) {
        return NULL;
    }
    Renderer *renderer = renderer_begin(&scene, def, false, error);
    params_release(&scene_table, &scene);
    return renderer;
}

weald_view *weald_view_grow(const weald_source *source, int threads, const weald_view_def *def,
                            weald_world **world, weald_error *error) {
    Renderer *renderer = begin_for_source(source, def, error);
    *world = renderer ? weald_world_create(source, threads, error) : NULL;
    if (!*world) {
        renderer_destroy(renderer);
        return NULL;
    }
    weald_view *view = view_with(renderer, *world, def, error);
    if (!view) {
        weald_world_destroy(*world);
        *world = NULL;
    }
    return view;
}

void weald_view_destroy(weald_view *view) {
    if (view) {
        renderer_destroy(view->renderer);
        stage_release(&view->stage);
        tour_destroy(view->tour);
        free(view);
    }
}

void weald_view_release_gl(weald_view *view) {
    renderer_destroy(view->renderer);
    view->renderer = NULL;
}

bool view_need_renderer(weald_view *view, weald_error *error) {
    if (!view->renderer) {
        view->renderer = renderer_create(view->stage.world, &view->def, false, error);
    }
    return view->renderer != NULL;
}

bool weald_view_event(weald_view *view, const weald_event *event) {
    return stage_event(&view->stage, event);
}

/* A tour keeps one size of cascade throughout, so that its shadows never jump. */
static ShadowHint shadow_hint(const weald_view *view) {
    const CameraPath *path = view->stage.path;
    return (ShadowHint){.height = path ? (float)path->least_height : 0.0f,
                        .sun_moves = view->tour && view->tour->moves_sun};
}

static bool advance(weald_view *view, double dt, weald_error *error) {
    if (!view_need_renderer(view, error)) {
        return false;
    }
    renderer_hint_shadows(view->renderer, shadow_hint(view));
    renderer_inspect(view->renderer, &view->inspection);
    return (!view->tour ||
            view_follow_tour(view, life_pose(view->stage.life)->seconds + stage_step(dt), error)) &&
           stage_advance(&view->stage, dt, error);
}

bool weald_view_frame(weald_view *view, double dt, const weald_target *target, weald_error *error) {
    if (!advance(view, dt, error)) {
        return false;
    }
    const CameraPose camera = stage_camera_for(&view->stage, target->width, target->height);
    return renderer_draw(view->renderer, &camera, life_pose(view->stage.life), target, error);
}

bool weald_view_still(weald_view *view, int samples, const weald_target *target,
                      weald_error *error) {
    if (samples < 1 || samples > WEALD_MAX_SAMPLES) {
        return FAIL(error, "there are %d samples; expected 1 to %d", samples, WEALD_MAX_SAMPLES);
    }
    if (view->renderer) {
        renderer_hurry(view->renderer);
    }
    /* One piece of sky would light it like a second sun, so one sample is a plain frame. */
    if (samples == 1) {
        return weald_view_frame(view, 0.0, target, error);
    }
    if (!advance(view, 0.0, error)) {
        return false;
    }
    const CameraPose camera = stage_camera_for(&view->stage, target->width, target->height);
    return renderer_draw_still(view->renderer, &camera, life_pose(view->stage.life), target,
                               samples, error);
}

bool weald_view_prepare(weald_view *view, double dt, const weald_target *target,
                        weald_error *error) {
    if (!advance(view, dt, error)) {
        return false;
    }
    const CameraPose camera = stage_camera_for(&view->stage, target->width, target->height);
    return renderer_prepare(view->renderer, &camera, life_pose(view->stage.life), target, error);
}

bool weald_view_measure_overdraw(weald_view *view, const weald_target *target,
                                 weald_overdraw *overdraw, weald_error *error) {
    return weald_view_prepare(view, 0.0, target, error) &&
           overdraw_measure(view->renderer, overdraw, error);
}
