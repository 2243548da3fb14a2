/* One frame: aims the views, gathers what they see, and draws the passes in order. */
#include "render/renderer_state.h"

#include <string.h>

#include "land/water/water.h"
#include "render/water/mirror_level.h"

/* Seconds of each frame that go to making tiles ahead, without workers. */
#define BACKGROUND_SECONDS 0.002

/* The camera's near and far planes go by the eye's height. */
#define NEAR_BY_HEIGHT 0.03
#define NEAR_BY_DRONE 0.4 /* share of the way to the drone */
#define LEAST_NEAR 0.12   /* m */
#define MOST_NEAR 1.5     /* m */
#define FAR_BY_HEIGHT 1.6
/* From the air, land reaches farther than a short view of plants. */
#define HORIZON_BY_HEIGHT 35.0
#define FARTHEST_HORIZON 8000.0 /* m */

/* Metres within which ambient occlusion looks. A still's shadows of the sky find all that is
 * larger. */
#define OCCLUSION_RADIUS 0.8f
#define STILL_OCCLUSION_RADIUS 0.25f

/* What one frame shows. */
typedef struct Shot {
    const CameraPose *camera;
    const LifePose *life;
    const weald_target *target;
    Vec3 shadow_direction;
    float pixel_offset[2];
} Shot;

static RenderView camera_view(const Frame *frame, const CameraPose *camera,
                              const weald_target *target) {
    /* Higher up, nothing but a drone is near, so depth can spend itself farther out. */
    const double to_drone =
        frame->life->flying ? dvec3_length(dvec3_sub(frame->life->player, camera->eye)) : INFINITY;
    const double clear = MIN(NEAR_BY_HEIGHT * frame_eye_clearance(frame), NEAR_BY_DRONE * to_drone);
    const double horizon = MAX(frame->world->def.camera.distance * HORIZON_BEYOND,
                               MIN(HORIZON_BY_HEIGHT * frame->eye_height, FARTHEST_HORIZON));
    const double far = MAX(horizon, FAR_BY_HEIGHT * frame->eye_height);
    const double aspect = (double)target->width / target->height;
    RenderView view =
        render_view_of_camera(camera, aspect, clamp(clear, LEAST_NEAR, MOST_NEAR), far);
    view.pixel_size = frame->pixel_angle;
    return view;
}

static RenderView mirror_view(const Frame *frame, const RenderView *camera) {
    const double water = frame->mirror_level - frame->eye.y;
    RenderView view = render_view_in_mirror(camera, (float)water);
    view.used = !frame->subject && water < 0.0 && water > -camera->far;
    view.pixel_size *= (float)frame->quality->mirror_shrink;
    return view;
}

static CascadeSizing size_cascades(const Renderer *renderer) {
    const Frame *frame = &renderer->frame;
    if (renderer->shadow_hint.height > 0.0f) {
        return (CascadeSizing){.height = renderer->shadow_hint.height};
    }
    if (renderer->cut || frame->number == 1) {
        return (CascadeSizing){.height = frame->eye_height};
    }
    return cascade_sizing_after(renderer->cascade_sizing, frame->quality, frame->eye_height);
}

static void aim_views(Renderer *renderer, const Shot *shot) {
    Frame *frame = &renderer->frame;
    const CameraPose *camera = shot->camera;
    const double ground = ground_height(&frame->world->ground, camera->eye.x, camera->eye.z);
    frame->width = shot->target->width;
    frame->height = shot->target->height;
    frame->eye = camera->eye;
    frame->eye_height = (float)MAX(camera->eye.y - ground, 0.0);
    frame->eye_over_water =
        (float)(camera->eye.y - water_level_over(&frame->world->ground,
                                                 dvec3(camera->eye.x, ground, camera->eye.z)));
    frame->pixel_angle = (float)(2.0 * tan(0.5 * radians(camera->fov)) / frame->height);
    frame->cloud_origin = frame_globals_cloud_origin(&renderer->globals, frame);

    RenderView *view = &frame->views[VIEW_CAMERA];
    *view = camera_view(frame, camera, shot->target);
    render_view_shift(view, 2.0f * shot->pixel_offset[0] / (float)frame->width,
                      2.0f * shot->pixel_offset[1] / (float)frame->height);
    frame->mirror_level = mirror_level_for(&frame->world->ground, frame->eye, view->forward);
    frame->views[VIEW_MIRROR] = mirror_view(frame, view);

    renderer->cascade_sizing = size_cascades(renderer);
    frame->prefetching = !renderer->cut && !frame->keeps_outdated;
    if (renderer->cut) {
        cascades_forget_other_eyes(&frame->cascades, frame->eye);
        renderer->cut = false;
    }
    frame->shadow_direction = shot->shadow_direction;
    const bool sun_moves = renderer->shadow_hint.sun_moves || sun_runs(&frame->world->def.sun);
    cascades_fit(&frame->cascades, frame->views, frame->quality, frame->eye,
                 renderer->cascade_sizing, shot->shadow_direction, sun_moves);
}

/* Once frames follow each other, the driver starts on those that a later one may need. */
static bool compile_on_demand(const Frame *frame, weald_error *error) {
    return programs_compile(frame->programs, frame->uses, error) &&
           (!frame->prefetching || frame->subject ||
            programs_start(frame->programs, USE_ON_DEMAND, error));
}

static bool fit_targets(Renderer *renderer, const weald_target *target, weald_error *error) {
    const Quality *quality = renderer->frame.quality;
    const GLenum format = renderer->device.light_format;
    const int shrink = quality->mirror_shrink;
    return scene_target_fit(&renderer->scene, target->width, target->height, quality->samples,
                            format, error) &&
           scene_target_fit(&renderer->mirror, target->width / shrink + 1,
                            target->height / shrink + 1, quality->samples, format, error);
}

/* The still shadows are of the tiles as they were, so they are drawn again. */
static bool catch_up(Renderer *renderer, weald_error *error) {
    Frame *frame = &renderer->frame;
    const TileCaches caches = passes_caches(&renderer->passes, frame);
    if (frame->keeps_outdated) {
        frame->cascades = (Cascades){0};
    }
    const bool worked = tile_backlog_work(&renderer->backlog, &caches, error);
    frame->keeps_outdated = renderer->backlog.has_edits;
    return worked;
}

static bool prepare(Renderer *renderer, const Shot *shot, weald_error *error) {
    Frame *frame = &renderer->frame;
    gl_reset_state();
    if (!fit_targets(renderer, shot->target, error) || !catch_up(renderer, error)) {
        return false;
    }
    renderer->undrawn = true;
    frame->number++;
    frame->life = shot->life;
    frame->mirror_texture = renderer->mirror.resolved.texture;
    frame->instances.count = 0;
    frame->stats = (DrawStats){0};
    pass_timer_start(&renderer->timer);
    aim_views(renderer, shot);
    if (!passes_gather(&renderer->passes, frame, error) || !compile_on_demand(frame, error)) {
        return false;
    }
    jobs_help(frame->world->jobs, BACKGROUND_SECONDS);
    frame_globals_begin_frame(&renderer->globals, frame);
    frame_globals_use_view(&renderer->globals, VIEW_CAMERA);
    pass_timer_lap(&renderer->timer, "gather");
    return true;
}

static void upload(Renderer *renderer) {
    Frame *frame = &renderer->frame;
    passes_prepare(&renderer->passes, frame);
    buffer_stream(GL_ARRAY_BUFFER, frame->instance_buffer, frame->instances.items,
                  frame->instances.count);
    pass_timer_lap(&renderer->timer, "bake");
}

static void draw_view(Renderer *renderer, ViewId view, PassTimer *timer) {
    frame_globals_use_view(&renderer->globals, view);
    passes_draw(&renderer->passes, &renderer->frame, view, timer);
}

static void draw_cascades(Renderer *renderer, const ShadowMap *map) {
    for (int cascade = 0; cascade < renderer->quality.cascade_count; cascade++) {
        if (renderer->frame.views[VIEW_FIRST_CASCADE + cascade].used) {
            shadow_map_begin(map, cascade);
            draw_view(renderer, VIEW_FIRST_CASCADE + cascade, NULL);
        }
    }
}

/* Leaves the resolved scene and its ambient occlusion bound. */
static bool draw_scene(Renderer *renderer, const Shot *shot, float occlusion_radius,
                       weald_error *error) {
    Frame *frame = &renderer->frame;
    PassTimer *timer = &renderer->timer;
    if (renderer->undrawn) {
        frame->cascades = (Cascades){0};
    }
    if (!prepare(renderer, shot, error)) {
        return false;
    }
    upload(renderer);
    draw_cascades(renderer, &renderer->shadow_map);
    shadow_map_end(&renderer->shadow_map);
    renderer->undrawn = false;
    pass_timer_lap(timer, "shadows");
    glFlush(); /* the driver can draw these while it is told of the rest */

    if (frame->views[VIEW_MIRROR].used) {
        scene_target_begin(&renderer->mirror);
        draw_view(renderer, VIEW_MIRROR, NULL);
        scene_target_resolve(&renderer->mirror, false);
    }
    pass_timer_lap(timer, "mirror");

    scene_target_begin(&renderer->scene);
    draw_view(renderer, VIEW_CAMERA, timer);
    scene_target_resolve(&renderer->scene, true);
    pass_timer_lap(timer, "resolve");
    occlusion_pass_draw(&renderer->occlusion, frame, &renderer->scene, occlusion_radius);
    pass_timer_lap(timer, "occlusion");
    return true;
}

static void draw_picture(Renderer *renderer, const weald_target *target) {
    if (!renderer->frame.subject) {
        bloom_pass_draw(&renderer->bloom, &renderer->frame, &renderer->scene);
        pass_timer_lap(&renderer->timer, "glow");
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
    frame_draw_screen(&renderer->frame,
                      frame_is_night(&renderer->frame) ? PROGRAM_NIGHT_TONE_MAP : PROGRAM_TONE_MAP);
    pass_timer_lap(&renderer->timer, "picture");
    pass_timer_stop(&renderer->timer);
}

/* Also brings the light to the shot's time. */
static Shot live_shot(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                      const weald_target *target) {
    Frame *frame = &renderer->frame;
    if (frame_globals_follow_sun(&renderer->globals, frame->world, life->seconds)) {
        frame->cascades = (Cascades){0};
    }
    return (Shot){camera, life, target, .shadow_direction = frame->daylight->sun_direction};
}

bool renderer_prepare(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                      const weald_target *target, weald_error *error) {
    const Shot shot = live_shot(renderer, camera, life, target);
    if (!prepare(renderer, &shot, error)) {
        return false;
    }
    upload(renderer);
    pass_timer_stop(&renderer->timer);
    glFlush(); /* or the driver keeps a copy of every upload until something is drawn */
    return true;
}

bool renderer_draw(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                   const weald_target *target, weald_error *error) {
    const Shot shot = live_shot(renderer, camera, life, target);
    if (!draw_scene(renderer, &shot, OCCLUSION_RADIUS, error)) {
        return false;
    }
    draw_picture(renderer, target);
    return renderer->frame.number > 1 || gl_check("drawing", error);
}

/* Draws the shadows of the sample's piece of sky, and then the scene. */
static bool draw_sample(Renderer *renderer, Shot shot, const StillSample *sample,
                        const ShadowMap *sky_map, weald_error *error) {
    Frame *frame = &renderer->frame;
    frame->sample_shift = sample->noise_shift;
    frame->cascades = (Cascades){0};
    renderer->cut = true;
    shot.shadow_direction = sample->sky;
    if (!prepare(renderer, &shot, error)) {
        return false;
    }
    upload(renderer);
    draw_cascades(renderer, sky_map);
    shadow_map_end_for_sky(sky_map);
    frame->sky_cascades = frame->cascades;

    renderer->cut = true;
    shot.shadow_direction = sample->sun;
    memcpy(shot.pixel_offset, sample->pixel_offset, sizeof shot.pixel_offset);
    return draw_scene(renderer, &shot, STILL_OCCLUSION_RADIUS, error);
}

bool renderer_draw_still(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                         const weald_target *target, int samples, weald_error *error) {
    Frame *frame = &renderer->frame;
    /* Earlier settings may still show: rain eases off, and leaves keep their seasonal programs. */
    programs_expect_like(&renderer->still_programs, &renderer->programs);
    if (!programs_ready(&renderer->still_programs, &frame->world->def, error)) {
        return false;
    }
    const Shot shot = live_shot(renderer, camera, life, target);
    ShadowMap sky_map = {0};
    StillSum sum = {0};
    shadow_map_create(&sky_map, renderer->quality.shadow_size, renderer->quality.cascade_count);
    frame->programs = &renderer->still_programs;

    bool drawn = true;
    for (int i = 0; drawn && i < samples; i++) {
        const StillSample sample = still_sample(i, samples, shot.shadow_direction);
        drawn = draw_sample(renderer, shot, &sample, &sky_map, error);
        if (drawn) {
            still_sum_add(&sum, frame, &renderer->scene);
            drawn = gl_check("drawing", error);
        }
    }
    if (drawn) {
        still_sum_finish(&sum, frame, &renderer->scene);
        draw_picture(renderer, target);
    }

    frame->programs = &renderer->programs;
    frame->sample_shift = 0.0f;
    frame->cascades = (Cascades){0};
    still_sum_release(&sum);
    shadow_map_release(&sky_map);
    return drawn;
}
