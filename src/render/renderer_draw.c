/* One frame: aims the lenses, gathers what they see, and draws the passes in order. */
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

static Lens camera_lens(const Frame *frame, const CameraPose *camera, const weald_target *target) {
    /* Higher up, nothing but a drone is near, so depth can spend itself farther out. */
    const double to_drone =
        frame->life->flying ? dvec3_length(dvec3_sub(frame->life->player, camera->eye)) : INFINITY;
    const double clear = MIN(NEAR_BY_HEIGHT * frame_eye_clearance(frame), NEAR_BY_DRONE * to_drone);
    const double far =
        MAX(frame->world->def.camera.distance * HORIZON_BEYOND, FAR_BY_HEIGHT * frame->eye_height);
    const double aspect = (double)target->width / target->height;
    Lens lens = lens_of_camera(camera, aspect, clamp(clear, LEAST_NEAR, MOST_NEAR), far);
    lens.pixel_size = frame->pixel_angle;
    return lens;
}

static Lens mirror_lens(const Frame *frame, const Lens *camera) {
    const double water = ground_water_level(&frame->world->ground) - frame->eye.y;
    Lens lens = lens_in_mirror(camera, (float)water);
    lens.used = water < 0.0 && water > -camera->far;
    lens.pixel_size *= (float)frame->quality->mirror_shrink;
    return lens;
}

static void aim_lenses(Renderer *renderer, const CameraPose *camera, const weald_target *target) {
    Frame *frame = &renderer->frame;
    const double ground = ground_height(&frame->world->ground, camera->eye.x, camera->eye.z);
    frame->eye = camera->eye;
    frame->eye_height = (float)MAX(camera->eye.y - ground, 0.0);
    frame->pixel_angle = (float)(2.0 * tan(0.5 * radians(camera->fov)) / target->height);
    frame->lenses[LENS_CAMERA] = camera_lens(frame, camera, target);
    frame->lenses[LENS_MIRROR] = mirror_lens(frame, &frame->lenses[LENS_CAMERA]);
    frame->foreseeing = !renderer->cut;
    if (renderer->cut) {
        cascades_forget_other_eyes(&frame->cascades, frame->eye);
        renderer->cut = false;
    }
    cascades_fit(&frame->cascades, frame->lenses, frame->quality, frame->eye, frame->eye_height,
                 sun_direction(&frame->world->def.sun));
}

static bool gather(Renderer *renderer, weald_error *error) {
    Frame *frame = &renderer->frame;
    frame->instances.count = 0;
    frame->tally = (Tally){0};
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
    ambience_begin_frame(&renderer->ambience, frame);
}

static void draw_shadows(Renderer *renderer) {
    Frame *frame = &renderer->frame;
    for (int cascade = 0; cascade < frame->quality->cascade_count; cascade++) {
        const LensId lens = LENS_FIRST_CASCADE + cascade;
        if (!frame->lenses[lens].used) {
            continue;
        }
        shadow_map_begin(&renderer->shadow_map, cascade);
        ambience_use_lens(&renderer->ambience, lens);
        ground_pass_draw(renderer->ground, frame, lens);
        body_pass_draw(&renderer->bodies, frame, lens);
        prop_pass_draw(renderer->props, frame, lens);
        model_pass_draw(renderer->models, frame, lens);
        tree_pass_draw(renderer->trees, frame, lens);
        tree_pass_draw_impostors(renderer->trees, frame, lens);
    }
    shadow_map_end(&renderer->shadow_map);
    stopwatch_lap(&renderer->stopwatch, "shadows");
}

/* Ripples blur a reflection, so it is small, has no blades, and has only impostors for trees. */
static void draw_mirror(Renderer *renderer) {
    Frame *frame = &renderer->frame;
    film_begin(&renderer->mirror);
    ambience_use_lens(&renderer->ambience, LENS_MIRROR);
    body_pass_draw(&renderer->bodies, frame, LENS_MIRROR);
    prop_pass_draw(renderer->props, frame, LENS_MIRROR);
    model_pass_draw(renderer->models, frame, LENS_MIRROR);
    tree_pass_draw_impostors(renderer->trees, frame, LENS_MIRROR);
    ground_pass_draw(renderer->ground, frame, LENS_MIRROR);
    sky_pass_draw(&renderer->sky, frame);
    film_resolve(&renderer->mirror, false);
}

/* What hides most comes first, so that less is shaded. */
static void draw_scene(Renderer *renderer) {
    Frame *frame = &renderer->frame;
    Stopwatch *watch = &renderer->stopwatch;
    sky_pass_update_dome(&renderer->sky, frame, ambience_cloud_origin(&renderer->ambience, frame));
    stopwatch_lap(watch, "clouds");
    if (frame->lenses[LENS_MIRROR].used) {
        draw_mirror(renderer);
    }
    stopwatch_lap(watch, "mirror");
    film_begin(&renderer->film);
    ambience_use_lens(&renderer->ambience, LENS_CAMERA);
    body_pass_draw(&renderer->bodies, frame, LENS_CAMERA);
    stopwatch_lap(watch, "bodies");
    grass_pass_draw(renderer->grass, frame);
    stopwatch_lap(watch, "grass");
    prop_pass_draw(renderer->props, frame, LENS_CAMERA);
    stopwatch_lap(watch, "props");
    model_pass_draw(renderer->models, frame, LENS_CAMERA);
    stopwatch_lap(watch, "models");
    ground_pass_draw(renderer->ground, frame, LENS_CAMERA);
    stopwatch_lap(watch, "ground");
    tree_pass_draw(renderer->trees, frame, LENS_CAMERA);
    stopwatch_lap(watch, "trees");
    tree_pass_draw_impostors(renderer->trees, frame, LENS_CAMERA);
    stopwatch_lap(watch, "impostors");
    sky_pass_draw_over_land(&renderer->sky, frame, renderer->film.width, renderer->film.height);
    stopwatch_lap(watch, "sky");
    if (frame->lenses[LENS_MIRROR].used) {
        ground_pass_draw_water(renderer->ground, frame, renderer->mirror.resolved.texture);
    }
    sky_pass_draw_pollen(frame);
    stopwatch_lap(watch, "water");
}

static void draw_alone(Renderer *renderer) {
    film_begin(&renderer->film);
    ambience_use_lens(&renderer->ambience, LENS_CAMERA);
    tree_pass_draw(renderer->trees, &renderer->frame, LENS_CAMERA);
    tree_pass_draw_impostors(renderer->trees, &renderer->frame, LENS_CAMERA);
    stopwatch_lap(&renderer->stopwatch, "trees");
}

static void draw_picture(Renderer *renderer, const weald_target *target) {
    film_resolve(&renderer->film, glow_pass_has_shafts(&renderer->frame));
    stopwatch_lap(&renderer->stopwatch, "resolve");
    if (!renderer->alone) {
        glow_pass_draw(&renderer->glow, &renderer->frame, &renderer->film);
        stopwatch_lap(&renderer->stopwatch, "glow");
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
    frame_draw_screen(&renderer->frame, PROGRAM_PICTURE);
    stopwatch_lap(&renderer->stopwatch, "picture");
}

static bool fit_films(Renderer *renderer, const weald_target *target, weald_error *error) {
    const Quality *quality = renderer->frame.quality;
    const int shrink = quality->mirror_shrink;
    return film_fit(&renderer->film, target->width, target->height, quality->samples, error) &&
           film_fit(&renderer->mirror, target->width / shrink + 1, target->height / shrink + 1,
                    quality->samples, error);
}

static bool prepare(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                    const weald_target *target, weald_error *error) {
    Frame *frame = &renderer->frame;
    if (!fit_films(renderer, target, error)) {
        return false;
    }
    gl_reset_state();
    stopwatch_start(&renderer->stopwatch);
    renderer->undrawn = true;
    frame->number++;
    frame->life = life;
    aim_lenses(renderer, camera, target);
    if (!gather(renderer, error)) {
        return false;
    }
    jobs_help(frame->world->jobs, BACKGROUND_SECONDS);
    stopwatch_lap(&renderer->stopwatch, "gather");
    tree_pass_finish_impostors(renderer->trees, frame);
    stopwatch_lap(&renderer->stopwatch, "bake");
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
