/* One frame: aims the views, gathers what they see, and draws the passes in order. */
#include "render/renderer_parts.h"

/* Seconds of each frame that go to making tiles ahead, without workers. */
#define BACKGROUND_SECONDS 0.002

#define HORIZON_BEYOND 4.0 /* times the distance of the last plant: bare land is drawn so far */

/* The camera's near and far planes go by the eye's height. */
#define NEAR_BY_HEIGHT 0.03
#define NEAR_BY_DRONE 0.4 /* share of the way to the drone */
#define LEAST_NEAR 0.12   /* m */
#define MOST_NEAR 1.5     /* m */
#define FAR_BY_HEIGHT 1.6

static RenderView camera_view(const Frame *frame, const CameraPose *camera,
                              const weald_target *target) {
    /* Higher up, nothing but a drone is near, so depth can spend itself farther out. */
    const double to_drone =
        frame->life->flying ? dvec3_length(dvec3_sub(frame->life->player, camera->eye)) : INFINITY;
    const double clear = MIN(NEAR_BY_HEIGHT * frame_eye_clearance(frame), NEAR_BY_DRONE * to_drone);
    const double far =
        MAX(frame->world->def.camera.distance * HORIZON_BEYOND, FAR_BY_HEIGHT * frame->eye_height);
    const double aspect = (double)target->width / target->height;
    RenderView view =
        render_view_of_camera(camera, aspect, clamp(clear, LEAST_NEAR, MOST_NEAR), far);
    view.pixel_size = frame->pixel_angle;
    return view;
}

static RenderView mirror_view(const Frame *frame, const RenderView *camera) {
    const double water = ground_water_level(&frame->world->ground) - frame->eye.y;
    RenderView view = render_view_in_mirror(camera, (float)water);
    view.used = water < 0.0 && water > -camera->far;
    view.pixel_size *= (float)frame->quality->mirror_shrink;
    return view;
}

static void aim_views(Renderer *renderer, const CameraPose *camera, const weald_target *target) {
    Frame *frame = &renderer->frame;
    const double ground = ground_height(&frame->world->ground, camera->eye.x, camera->eye.z);
    frame->eye = camera->eye;
    frame->eye_height = (float)MAX(camera->eye.y - ground, 0.0);
    frame->pixel_angle = (float)(2.0 * tan(0.5 * radians(camera->fov)) / target->height);
    frame->views[VIEW_CAMERA] = camera_view(frame, camera, target);
    frame->views[VIEW_MIRROR] = mirror_view(frame, &frame->views[VIEW_CAMERA]);
    frame->prefetching = !renderer->cut;
    if (renderer->cut) {
        cascades_forget_other_eyes(&frame->cascades, frame->eye);
        renderer->cut = false;
    }
    cascades_fit(&frame->cascades, frame->views, frame->quality, frame->eye, frame->eye_height,
                 sun_direction(&frame->world->def.sun));
}

static bool gather(Renderer *renderer, weald_error *error) {
    Frame *frame = &renderer->frame;
    frame->instances.count = 0;
    frame->stats = (DrawStats){0};
    if (renderer->alone) {
        return tree_pass_gather(renderer->trees, frame, error);
    }
    return ground_pass_gather(renderer->ground, frame, error) &&
           grass_pass_gather(renderer->grass, frame, error) &&
           tree_pass_gather(renderer->trees, frame, error) &&
           prop_pass_gather(renderer->props, frame, error) &&
           model_pass_gather(renderer->models, frame, error) &&
           body_pass_gather(&renderer->bodies, frame, error);
}

static void upload(Renderer *renderer) {
    const Frame *frame = &renderer->frame;
    buffer_stream(GL_ARRAY_BUFFER, frame->instance_buffer, frame->instances.items,
                  frame->instances.count);
    body_pass_upload(&renderer->bodies, frame);
    frame_globals_begin_frame(&renderer->globals, frame);
}

static void draw_shadows(Renderer *renderer) {
    Frame *frame = &renderer->frame;
    for (int cascade = 0; cascade < frame->quality->cascade_count; cascade++) {
        const ViewId view = VIEW_FIRST_CASCADE + cascade;
        if (!frame->views[view].used) {
            continue;
        }
        shadow_map_begin(&renderer->shadow_map, cascade);
        frame_globals_use_view(&renderer->globals, view);
        ground_pass_draw(renderer->ground, frame, view);
        body_pass_draw(&renderer->bodies, frame, view);
        prop_pass_draw(renderer->props, frame, view);
        model_pass_draw(renderer->models, frame, view);
        tree_pass_draw(renderer->trees, frame, view);
        tree_pass_draw_impostors(renderer->trees, frame, view);
    }
    shadow_map_end(&renderer->shadow_map);
    pass_timer_lap(&renderer->timer, "shadows");
}

/* Ripples blur a reflection, so it is small, has no blades, and has only impostors for trees. */
static void draw_mirror(Renderer *renderer) {
    Frame *frame = &renderer->frame;
    scene_target_begin(&renderer->mirror);
    frame_globals_use_view(&renderer->globals, VIEW_MIRROR);
    body_pass_draw(&renderer->bodies, frame, VIEW_MIRROR);
    prop_pass_draw(renderer->props, frame, VIEW_MIRROR);
    model_pass_draw(renderer->models, frame, VIEW_MIRROR);
    tree_pass_draw_impostors(renderer->trees, frame, VIEW_MIRROR);
    ground_pass_draw(renderer->ground, frame, VIEW_MIRROR);
    sky_pass_draw(&renderer->sky, frame);
    scene_target_resolve(&renderer->mirror, false);
}

/* What hides most comes first, so that less is shaded. */
static void draw_scene(Renderer *renderer) {
    Frame *frame = &renderer->frame;
    PassTimer *timer = &renderer->timer;
    sky_pass_update_dome(&renderer->sky, frame,
                         frame_globals_cloud_origin(&renderer->globals, frame));
    pass_timer_lap(timer, "clouds");
    if (frame->views[VIEW_MIRROR].used) {
        draw_mirror(renderer);
    }
    pass_timer_lap(timer, "mirror");
    scene_target_begin(&renderer->scene_target);
    frame_globals_use_view(&renderer->globals, VIEW_CAMERA);
    body_pass_draw(&renderer->bodies, frame, VIEW_CAMERA);
    pass_timer_lap(timer, "bodies");
    grass_pass_draw(renderer->grass, frame);
    pass_timer_lap(timer, "grass");
    prop_pass_draw(renderer->props, frame, VIEW_CAMERA);
    pass_timer_lap(timer, "props");
    model_pass_draw(renderer->models, frame, VIEW_CAMERA);
    pass_timer_lap(timer, "models");
    ground_pass_draw(renderer->ground, frame, VIEW_CAMERA);
    pass_timer_lap(timer, "ground");
    tree_pass_draw(renderer->trees, frame, VIEW_CAMERA);
    pass_timer_lap(timer, "trees");
    tree_pass_draw_impostors(renderer->trees, frame, VIEW_CAMERA);
    pass_timer_lap(timer, "impostors");
    sky_pass_draw_over_land(&renderer->sky, frame, renderer->scene_target.width,
                            renderer->scene_target.height);
    pass_timer_lap(timer, "sky");
    if (frame->views[VIEW_MIRROR].used) {
        ground_pass_draw_water(renderer->ground, frame, renderer->mirror.resolved.texture);
    }
    sky_pass_draw_pollen(frame);
    pass_timer_lap(timer, "water");
}

static void draw_alone(Renderer *renderer) {
    scene_target_begin(&renderer->scene_target);
    frame_globals_use_view(&renderer->globals, VIEW_CAMERA);
    tree_pass_draw(renderer->trees, &renderer->frame, VIEW_CAMERA);
    tree_pass_draw_impostors(renderer->trees, &renderer->frame, VIEW_CAMERA);
    pass_timer_lap(&renderer->timer, "trees");
}

static void draw_picture(Renderer *renderer, const weald_target *target) {
    scene_target_resolve(&renderer->scene_target, bloom_pass_has_shafts(&renderer->frame));
    pass_timer_lap(&renderer->timer, "resolve");
    if (!renderer->alone) {
        bloom_pass_draw(&renderer->glow, &renderer->frame, &renderer->scene_target);
        pass_timer_lap(&renderer->timer, "glow");
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
    frame_draw_screen(&renderer->frame, PROGRAM_TONE_MAP);
    pass_timer_lap(&renderer->timer, "picture");
}

static bool fit_scene_targets(Renderer *renderer, const weald_target *target, weald_error *error) {
    const Quality *quality = renderer->frame.quality;
    const int shrink = quality->mirror_shrink;
    return scene_target_fit(&renderer->scene_target, target->width, target->height,
                            quality->samples, error) &&
           scene_target_fit(&renderer->mirror, target->width / shrink + 1,
                            target->height / shrink + 1, quality->samples, error);
}

static bool prepare(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                    const weald_target *target, weald_error *error) {
    Frame *frame = &renderer->frame;
    if (!fit_scene_targets(renderer, target, error)) {
        return false;
    }
    gl_reset_state();
    pass_timer_start(&renderer->timer);
    renderer->undrawn = true;
    frame->number++;
    frame->life = life;
    aim_views(renderer, camera, target);
    if (!gather(renderer, error)) {
        return false;
    }
    jobs_help(frame->world->jobs, BACKGROUND_SECONDS);
    pass_timer_lap(&renderer->timer, "gather");
    tree_pass_finish_impostors(renderer->trees, frame);
    pass_timer_lap(&renderer->timer, "bake");
    upload(renderer);
    return true;
}

bool renderer_prepare(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                      const weald_target *target, weald_error *error) {
    return prepare(renderer, camera, life, target, error);
}

bool renderer_draw(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                   const weald_target *target, weald_error *error) {
    Frame *frame = &renderer->frame;
    if (renderer->undrawn) {
        frame->cascades = (Cascades){0};
    }
    if (!prepare(renderer, camera, life, target, error)) {
        return false;
    }
    draw_shadows(renderer);
    renderer->undrawn = false;
    glFlush(); /* the driver can draw these while it is told of the rest */
    if (renderer->alone) {
        draw_alone(renderer);
    } else {
        draw_scene(renderer);
    }
    draw_picture(renderer, target);
    return frame->number > 1 || gl_check("drawing", error);
}
