#include "render/renderer.h"

#include <stdio.h>

#include "render/ambience.h"
#include "render/body_pass.h"
#include "render/film.h"
#include "render/grass_pass.h"
#include "render/ground_pass.h"
#include "render/shadow_map.h"
#include "render/stopwatch.h"
#include "render/tree_pass.h"

struct Renderer {
    Frame frame;
    Programs programs;
    Ambience ambience;
    ShadowMap shadow_map;
    Film film;
    GroundPass *ground;
    GrassPass *grass;
    TreePass *trees;
    BodyPass bodies;
    Stopwatch stopwatch;
};

static bool start_programs(Renderer *renderer, weald_error *error) {
    char common[64];
    snprintf(common, sizeof common, "#define CASCADE_COUNT %d\n",
             renderer->frame.quality->cascade_count);
    return programs_start(&renderer->programs, common, error);
}

static bool create_passes(Renderer *renderer, weald_error *error) {
    const World *world = renderer->frame.world;
    const Quality *quality = renderer->frame.quality;
    glGenBuffers(1, &renderer->frame.instance_buffer);
    shadow_map_create(&renderer->shadow_map, quality);
    renderer->ground = ground_pass_create(world, error);
    renderer->grass = renderer->ground ? grass_pass_create(world, quality, error) : NULL;
    renderer->trees = renderer->grass ? tree_pass_create(world, NULL, error) : NULL;
    return renderer->trees && ambience_create(&renderer->ambience, world, error);
}

Renderer *renderer_create(const World *world, const weald_view_def *def, weald_error *error) {
    Renderer *renderer = allocate(1, sizeof *renderer, error);
    if (!renderer) {
        return NULL;
    }
    renderer->frame.world = world;
    renderer->frame.quality = quality_of(def->quality);
    renderer->frame.programs = &renderer->programs;
    renderer->stopwatch.clock = def->pass_clock;
    /* The driver compiles while the passes are made. */
    if (!start_programs(renderer, error) || !create_passes(renderer, error) ||
        !programs_finish(&renderer->programs, error) || !gl_check("loading the scene", error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

static void aim_lenses(Frame *frame, const CameraPose *camera, const weald_target *target) {
    const SceneDef *def = &frame->world->def;
    const double ground = ground_height(&frame->world->ground, camera->eye.x, camera->eye.z);
    frame->eye = camera->eye;
    frame->eye_height = (float)MAX(camera->eye.y - ground, 0.0);
    frame->pixel_angle = (float)(2.0 * tan(0.5 * radians(camera->fov)) / target->height);

    /* Higher up, nothing is near, so depth and shadows can spend themselves farther out. The
     * cascades grow in steps, as any change in their size makes shadows crawl. */
    const double near = clamp(0.03 * frame->eye_height, 0.08, 1.0);
    const double low_camera = 7.0; /* m */
    const float stretch = (float)exp2(ceil(log2(MAX(frame->eye_height / low_camera, 1.0))));
    const double aspect = (double)target->width / target->height;
    frame->lenses[LENS_CAMERA] = lens_of_camera(camera, aspect, near, def->camera.distance);
    frame->shadow_fit = lenses_fit_cascades(frame->lenses, frame->quality, frame->eye,
                                            sun_direction(&def->sun), stretch);
}

static bool gather(Renderer *renderer, weald_error *error) {
    Frame *frame = &renderer->frame;
    frame->instances.count = 0;
    frame->tally = (Tally){0};
    return ground_pass_gather(renderer->ground, frame, error) &&
           grass_pass_gather(renderer->grass, frame, error) &&
           tree_pass_gather(renderer->trees, frame, error) &&
           body_pass_gather(&renderer->bodies, frame, error);
}

static void upload(Renderer *renderer) {
    const Frame *frame = &renderer->frame;
    glBindBuffer(GL_ARRAY_BUFFER, frame->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)frame->instances.count, frame->instances.items,
                 GL_STREAM_DRAW);
    body_pass_upload(&renderer->bodies, frame);
    ambience_begin_frame(&renderer->ambience, frame);
}

/* The context is the caller's, and may have been used for other things since the last frame. */
static void reset_state(void) {
    const GLenum unwanted[] = {GL_BLEND, GL_CULL_FACE, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_DITHER};
    for (size_t i = 0; i < COUNT_OF(unwanted); i++) {
        glDisable(unwanted[i]);
    }
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glFrontFace(GL_CCW);
    glCullFace(GL_BACK);
}

static void draw_shadows(Renderer *renderer) {
    Frame *frame = &renderer->frame;
    for (int cascade = 0; cascade < frame->quality->cascade_count; cascade++) {
        const LensId lens = LENS_FIRST_CASCADE + cascade;
        shadow_map_begin(&renderer->shadow_map, cascade);
        ambience_use_lens(&renderer->ambience, lens);
        ground_pass_draw(renderer->ground, frame, lens);
        body_pass_draw(&renderer->bodies, frame, lens);
        tree_pass_draw(renderer->trees, frame, lens);
    }
    shadow_map_end(&renderer->shadow_map);
    stopwatch_lap(&renderer->stopwatch, "shadows");
}

/* What hides most comes first, so that less is shaded. */
static void draw_scene(Renderer *renderer) {
    Frame *frame = &renderer->frame;
    Stopwatch *watch = &renderer->stopwatch;
    film_begin(&renderer->film);
    ambience_use_lens(&renderer->ambience, LENS_CAMERA);
    body_pass_draw(&renderer->bodies, frame, LENS_CAMERA);
    stopwatch_lap(watch, "bodies");
    grass_pass_draw(renderer->grass, frame);
    stopwatch_lap(watch, "grass");
    ground_pass_draw(renderer->ground, frame, LENS_CAMERA);
    stopwatch_lap(watch, "ground");
    tree_pass_draw(renderer->trees, frame, LENS_CAMERA);
    stopwatch_lap(watch, "trees");
    frame_draw_screen(frame, PROGRAM_SKY);
    stopwatch_lap(watch, "sky");
    ground_pass_draw_water(renderer->ground, frame);
    stopwatch_lap(watch, "water");
}

static void draw_picture(Renderer *renderer, const weald_target *target) {
    film_resolve(&renderer->film);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glDisable(GL_DEPTH_TEST);
    frame_draw_screen(&renderer->frame, PROGRAM_PICTURE);
    stopwatch_lap(&renderer->stopwatch, "picture");
}

bool renderer_draw(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                   const weald_target *target, weald_error *error) {
    Frame *frame = &renderer->frame;
    if (!film_fit(&renderer->film, target->width, target->height, frame->quality->samples, error)) {
        return false;
    }
    stopwatch_start(&renderer->stopwatch);
    frame->number++;
    frame->life = life;
    aim_lenses(frame, camera, target);
    if (!gather(renderer, error)) {
        return false;
    }
    stopwatch_lap(&renderer->stopwatch, "gather");
    upload(renderer);
    reset_state();
    draw_shadows(renderer);
    draw_scene(renderer);
    draw_picture(renderer, target);
    return frame->number > 1 || gl_check("drawing", error);
}

void renderer_describe(const Renderer *renderer, weald_view_report *report) {
    const Tally *tally = &renderer->frame.tally;
    report->drawn.calls = tally->calls;
    report->drawn.triangles = tally->triangles;
    report->drawn.blades = tally->blades;
    report->drawn.trees = tally->trees;

    const Stopwatch *watch = &renderer->stopwatch;
    report->prepare_seconds = watch->count > 0 ? watch->seconds[0] : 0.0;
    report->pass_count = watch->count;
    for (size_t i = 0; i < watch->count; i++) {
        report->passes[i].name = watch->names[i];
        report->passes[i].seconds = watch->seconds[i];
    }
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) {
        return;
    }
    body_pass_release(&renderer->bodies);
    tree_pass_destroy(renderer->trees);
    grass_pass_destroy(renderer->grass);
    ground_pass_destroy(renderer->ground);
    film_release(&renderer->film);
    shadow_map_release(&renderer->shadow_map);
    ambience_release(&renderer->ambience);
    programs_release(&renderer->programs);
    glDeleteBuffers(1, &renderer->frame.instance_buffer);
    free(renderer->frame.instances.items);
    free(renderer);
}
