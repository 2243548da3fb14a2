#include "render/renderer_state.h"

#include <stdio.h>
#include <string.h>

#include "render/pipelines/pipeline_warmup.h"
#include "render/vegetation/trees/tree_pass.h"

static const LifePose no_life = {0};

/* Whether the driver works in another process, and so at no cost to the caller's thread. */
#ifdef __EMSCRIPTEN__
#define DRIVER_WORKS_APART true
#else
#define DRIVER_WORKS_APART false
#endif

static void configure(Renderer *renderer, const weald_view_def *def, bool show_nan) {
    renderer->device = device_query();
    renderer->quality = *quality_of(def->quality);
    /* llvmpipe's filter reads every texel between neighbouring pixels, however many that is. On a
     * twig seen edge on, or where the ground's tiles are shuffled, a frame can
     * take many minutes. */
    const float most = renderer->device.is_llvmpipe ? 1.0f : renderer->device.max_anisotropy;
    renderer->quality.anisotropy = MIN(renderer->quality.anisotropy, most);
    renderer->quality.ground_anisotropy = MIN(renderer->quality.ground_anisotropy, most);
    renderer->programs.options = (ProgramOptions){
        .quality = &renderer->quality,
        .half_float = renderer->device.light_format == GL_RGBA16F,
        .cutout = def->transparent,
        .show_nan = show_nan,
    };
    renderer->still_programs.options = renderer->programs.options;
    renderer->still_programs.options.still = true;
    renderer->timer = pass_timer_create(def->pass_clock, &renderer->frame.stats.triangles,
                                        renderer->device.has_timer_queries);
    renderer->frame = (Frame){
        .quality = &renderer->quality,
        .programs = &renderer->programs,
        .life = &no_life,
        .daylight = &renderer->globals.daylight,
        .throttle.enabled = renderer->device.is_llvmpipe,
        .inspection.level = WEALD_LEVEL_BY_DISTANCE,
    };
}

/* The ground in the middle of the last picture, or the foreground if the camera
 * was nearly level. */
static Point place_watched(const Frame *frame) {
    const float least_dip = 0.25f; /* as a sine */
    const Vec3 forward = frame->views[VIEW_CAMERA].forward;
    const double range = frame->eye_height / MAX(-forward.y, least_dip);
    return (Point){frame->eye.x + range * forward.x, frame->eye.z + range * forward.z};
}

/* All that can fail comes before the first change. */
static bool renew_passes(Renderer *renderer, unsigned stale, const Locality *edited,
                         weald_error *error) {
    Frame *frame = &renderer->frame;
    const Locality everywhere = locality_everywhere(stale);
    frame->edited = edited ? edited : &everywhere;
    const bool renewed = passes_recreate(&renderer->passes, frame, stale, error);
    if (renewed) {
        frame->life = &no_life; /* the last frame's may be gone */
        frame_globals_begin_frame(&renderer->globals, frame);
        frame_globals_use_view(&renderer->globals, VIEW_CAMERA);
        passes_refresh(&renderer->passes, frame, stale);
        tile_backlog_note_edit(&renderer->backlog, frame->edited->edited, place_watched(frame));
    }
    frame->edited = NULL;
    return renewed;
}

static bool create_passes(Renderer *renderer, weald_error *error) {
    Frame *frame = &renderer->frame;
    Programs *programs = &renderer->programs;
    glGenBuffers(1, &frame->instance_buffer);
    shadow_map_create(&renderer->shadow_map, frame->quality->shadow_size,
                      frame->quality->cascade_count);
    return frame_globals_create(&renderer->globals, frame->world, error) &&
           renew_passes(renderer, ~0u, NULL, error) &&
           programs_ready(programs, &frame->world->def, error);
}

static bool find_subject(const World *world, const weald_view_def *def, const Layer **subject,
                         weald_error *error) {
    *subject = def->transparent ? world_find_subject(world, def->view) : NULL;
    return !def->transparent || *subject ||
           FAIL(error, "there is no tree or prop to draw alone; expected a layer that has `at`");
}

static bool start_programs(Renderer *renderer, const SceneDef *scene, weald_error *error) {
    const unsigned uses = programs_needed(&renderer->programs, scene);
    renderer->programs.options.features = features_needed(scene);
    if (!programs_start(&renderer->programs, uses, error)) {
        return false;
    }
    glFlush();
    return true;
}

Renderer *renderer_begin(const SceneDef *scene, const weald_view_def *def, bool show_nan,
                         weald_error *error) {
    if (def->quality < WEALD_QUALITY_LOW || def->quality > WEALD_QUALITY_HIGH) {
        error_set(error, "the quality is %d; expected low, medium or high", (int)def->quality);
        return NULL;
    }
    Renderer *renderer = allocate(1, sizeof *renderer, error);
    if (!renderer) {
        return NULL;
    }
    glGetError(); /* one left by the caller is not ours to report */
    gl_reset_state();
    configure(renderer, def, show_nan);
    if (!start_programs(renderer, scene, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

bool renderer_load(Renderer *renderer, const World *world, const weald_view_def *def,
                   weald_error *error) {
    gl_reset_state();
    renderer->frame.world = world;
    return find_subject(world, def, &renderer->frame.subject, error) &&
           (!DRIVER_WORKS_APART ||
            pipeline_warmup(&renderer->programs, &renderer->device, error)) &&
           create_passes(renderer, error) && gl_check("loading the scene", error);
}

Renderer *renderer_create(const World *world, const weald_view_def *def, bool show_nan,
                          weald_error *error) {
    Renderer *renderer = renderer_begin(&world->def, def, show_nan, error);
    if (renderer && !renderer_load(renderer, world, def, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

static void drop_stale(Renderer *renderer, unsigned stale) {
    const World *world = renderer->frame.world;
    if (stale & STALE_SEED) {
        frame_globals_load_wind(&renderer->globals, world);
        renderer_restart_clouds(renderer);
    }
    if (stale & STALE_LIGHT) {
        frame_globals_forget_light(&renderer->globals);
    }
    if (stale & (STALE_LIGHT | STALE_GROUND | STALE_PLANTS)) {
        renderer->frame.cascades = (Cascades){0};
    }
}

bool renderer_update(Renderer *renderer, const weald_view_def *def, unsigned stale,
                     const Locality *edited, weald_error *error) {
    Frame *frame = &renderer->frame;
    const Layer *subject = NULL;
    if (!find_subject(frame->world, def, &subject, error) ||
        !programs_ready(&renderer->programs, &frame->world->def, error)) {
        return false;
    }
    const Layer *old_subject = frame->subject;
    stale |= subject != old_subject ? STALE_PLANTS : 0;
    if (stale == 0) {
        return true;
    }
    frame->subject = subject;
    if (passes_need_recreating(&renderer->passes, frame, stale)) {
        glGetError(); /* one left by the caller is not ours to report */
    }
    gl_reset_state();
    if (!renew_passes(renderer, stale, subject == old_subject ? edited : NULL, error)) {
        frame->subject = old_subject;
        return false;
    }
    drop_stale(renderer, stale);
    return true;
}

void renderer_expect(Renderer *renderer, const SceneDef *scene) {
    programs_expect(&renderer->programs, scene);
    programs_expect(&renderer->still_programs, scene);
}

void renderer_restart_clouds(Renderer *renderer) {
    frame_globals_start_clouds(&renderer->globals, renderer->frame.world);
}

void renderer_cut(Renderer *renderer) {
    renderer->cut = true;
    renderer_hurry(renderer);
}

void renderer_hint_shadows(Renderer *renderer, ShadowHint hint) {
    renderer->shadow_hint = hint;
}

void renderer_set_dragging(Renderer *renderer, bool is_dragging) {
    tile_backlog_set_dragging(&renderer->backlog, is_dragging);
}

bool renderer_is_catching_up(const Renderer *renderer) {
    const TileCaches caches = passes_caches(&renderer->passes, &renderer->frame);
    return tile_backlog_has_work(&renderer->backlog, &caches);
}

void renderer_charge(Renderer *renderer, double seconds) {
    tile_backlog_charge(&renderer->backlog, seconds);
}

void renderer_hurry(Renderer *renderer) {
    tile_backlog_hurry(&renderer->backlog);
}

void renderer_inspect(Renderer *renderer, const weald_inspection *inspection) {
    renderer->frame.inspection = *inspection;
}

size_t renderer_triangles(const Renderer *renderer) {
    return renderer->frame.stats.triangles;
}

void renderer_describe(const Renderer *renderer, weald_view_report *report) {
    const DrawStats *stats = &renderer->frame.stats;
    report->drawn.calls = stats->calls;
    report->drawn.triangles = stats->triangles;
    report->drawn.blades = stats->blades;
    report->drawn.trees =
        tree_pass_count_seen(renderer->passes.states[PASS_TREES], &renderer->frame);

    const PassTimer *timer = &renderer->timer;
    report->prepare_seconds = timer->count > 0 ? timer->passes[0].seconds : 0.0;
    report->pass_count = timer->count;
    memcpy(report->passes, timer->passes, sizeof report->passes);
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) {
        return;
    }
    pass_timer_release(&renderer->timer);
    passes_release(&renderer->passes);
    tile_backlog_release(&renderer->backlog);
    occlusion_pass_release(&renderer->occlusion);
    bloom_pass_release(&renderer->bloom);
    scene_target_release(&renderer->mirror);
    scene_target_release(&renderer->scene);
    shadow_map_release(&renderer->shadow_map);
    frame_globals_release(&renderer->globals);
    programs_release(&renderer->programs);
    programs_release(&renderer->still_programs);
    glDeleteBuffers(1, &renderer->frame.instance_buffer);
    free(renderer->frame.instances.items);
    free(renderer);
}
