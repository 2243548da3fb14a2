#include "render/renderer.h"

#include <stdio.h>
#include <string.h>

#include "render/ambience.h"
#include "render/body_pass.h"
#include "render/film.h"
#include "render/glow_pass.h"
#include "render/grass_pass.h"
#include "render/ground_pass.h"
#include "render/model_pass.h"
#include "render/prop_pass.h"
#include "render/shadow_map.h"
#include "render/sky_pass.h"
#include "render/stopwatch.h"
#include "render/tree_pass.h"

/* Seconds of each frame that go to making tiles ahead, without workers. */
#define BACKGROUND_SECONDS 0.002

#define HORIZON_BEYOND 4.0 /* times the distance of the last plant: bare land is drawn so far */

static const LifePose no_life = {0};

struct Renderer {
    Frame frame;
    Programs programs;
    Ambience ambience;
    ShadowMap shadow_map;
    Film film;
    GroundPass *ground;
    GrassPass *grass;
    TreePass *trees;
    PropPass *props;
    ModelPass *models;
    BodyPass bodies;
    SkyPass sky;
    GlowPass glow;
    Film mirror;
    Stopwatch stopwatch;
    const Layer *alone; /* the only thing drawn, on nothing; NULL draws the whole scene */
    bool cut;
    bool
        skipped; /* a frame went undrawn, so the still cascades are not as they are thought to be */
};

/* The context is the caller's, and may have been used for other things since the last frame. */
static void reset_state(void) {
    const GLenum unwanted[] = {GL_BLEND,
                               GL_CULL_FACE,
                               GL_SCISSOR_TEST,
                               GL_STENCIL_TEST,
                               GL_DITHER,
                               GL_RASTERIZER_DISCARD,
                               GL_POLYGON_OFFSET_FILL,
                               GL_SAMPLE_COVERAGE,
                               GL_SAMPLE_ALPHA_TO_COVERAGE};
    for (size_t i = 0; i < COUNT_OF(unwanted); i++) {
        glDisable(unwanted[i]);
    }
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glFrontFace(GL_CCW);
    glCullFace(GL_BACK);
    glBlendEquation(GL_FUNC_ADD);
    glClearDepthf(1.0f);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 0);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 0);
    for (GLuint unit = 0; unit < UNIT_COUNT; unit++) {
        glBindSampler(unit, 0);
    }
}

static bool start_programs(Renderer *renderer, bool show_nan, weald_error *error) {
    const Quality *quality = renderer->frame.quality;
    char common[128];
    snprintf(common, sizeof common, "#define CASCADE_COUNT %d\n%s%s%s", quality->cascade_count,
             quality->fine_foliage ? "#define FINE_FOLIAGE\n" : "",
             renderer->alone ? "#define ALONE\n" : "", show_nan ? "#define SHOW_NAN\n" : "");
    return programs_start(&renderer->programs, common, error);
}

/* The passes that are made again when what they hold is stale. NULL where it is not. */
typedef struct Plantings {
    GrassPass *grass;
    TreePass *trees;
    PropPass *props;
    ModelPass *models;
} Plantings;

static bool create_plantings(Plantings *made, const Renderer *renderer, const Layer *alone,
                             unsigned stale, weald_error *error) {
    const Frame *frame = &renderer->frame;
    if (stale & STALE_GRASS) {
        made->grass = grass_pass_create(frame->world, frame->quality, error);
        if (!made->grass) {
            return false;
        }
    }
    if (stale & STALE_PLANTS) {
        made->trees = tree_pass_create(frame, alone, renderer->trees, error);
        made->props = made->trees ? prop_pass_create(frame->world, frame->quality, error) : NULL;
        made->models = made->props ? model_pass_create(frame->world, frame->quality, error) : NULL;
        return made->models != NULL;
    }
    return true;
}

static void adopt_plantings(Renderer *renderer, const Plantings *made) {
    if (made->grass) {
        grass_pass_destroy(renderer->grass);
        renderer->grass = made->grass;
    }
    if (made->trees) {
        model_pass_destroy(renderer->models);
        prop_pass_destroy(renderer->props);
        tree_pass_destroy(renderer->trees, made->trees);
        renderer->models = made->models;
        renderer->props = made->props;
        renderer->trees = made->trees;
        ambience_begin_frame(&renderer->ambience, &renderer->frame);
        ambience_use_lens(&renderer->ambience, LENS_CAMERA);
        tree_pass_bake(renderer->trees, &renderer->frame);
    }
}

/* All that can fail comes before the first change. */
static bool replant(Renderer *renderer, const Layer *alone, unsigned stale, weald_error *error) {
    Plantings made = {0};
    if (!create_plantings(&made, renderer, alone, stale, error) ||
        !gl_check("loading the scene", error)) {
        model_pass_destroy(made.models);
        prop_pass_destroy(made.props);
        tree_pass_destroy(made.trees, renderer->trees);
        grass_pass_destroy(made.grass);
        return false;
    }
    const char *driver = (const char *)glGetString(GL_RENDERER);
    renderer->frame.driver_hoards = driver && strstr(driver, "llvmpipe");
    renderer->alone = alone;
    renderer->frame.life = &no_life; /* the last frame's may be gone */
    adopt_plantings(renderer, &made);
    return true;
}

static bool create_passes(Renderer *renderer, weald_error *error) {
    Frame *frame = &renderer->frame;
    glGenBuffers(1, &frame->instance_buffer);
    shadow_map_create(&renderer->shadow_map, frame->quality);
    renderer->ground = ground_pass_create(frame->world, error);
    /* The driver has been compiling meanwhile. */
    return renderer->ground && ambience_create(&renderer->ambience, frame->world, error) &&
           programs_finish(&renderer->programs, error) &&
           replant(renderer, renderer->alone, STALE_GRASS | STALE_PLANTS, error);
}

static bool find_alone(const World *world, const weald_view_def *def, const Layer **alone,
                       weald_error *error) {
    *alone = def->transparent ? world_find_subject(world, def->view) : NULL;
    return !def->transparent || *alone ||
           FAIL(error, "there is no tree to draw alone; expected a layer that has `at`");
}

Renderer *renderer_create(const World *world, const weald_view_def *def, bool show_nan,
                          weald_error *error) {
    if (def->quality < WEALD_QUALITY_LOW || def->quality > WEALD_QUALITY_HIGH) {
        error_set(error, "the quality is %d; expected low, medium or high", (int)def->quality);
        return NULL;
    }
    const Layer *alone = NULL;
    if (!find_alone(world, def, &alone, error)) {
        return NULL;
    }
    Renderer *renderer = allocate(1, sizeof *renderer, error);
    if (!renderer) {
        return NULL;
    }
    glGetError(); /* one left by the caller is not ours to report */
    reset_state();
    renderer->alone = alone;
    renderer->frame.world = world;
    renderer->frame.inspection.level = WEALD_LEVEL_BY_DISTANCE;
    renderer->frame.life = &no_life;
    renderer->frame.quality = quality_of(def->quality);
    renderer->frame.programs = &renderer->programs;
    renderer->stopwatch.clock = def->pass_clock;
    if (!start_programs(renderer, show_nan, error) || !create_passes(renderer, error) ||
        !gl_check("loading the scene", error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

static void drop_stale(Renderer *renderer, unsigned stale) {
    const World *world = renderer->frame.world;
    if (stale & STALE_SEED) {
        ambience_load_wind(&renderer->ambience, world);
        renderer_restart_clouds(renderer);
    }
    if (stale & STALE_LIGHT) {
        ambience_load_light(&renderer->ambience, world);
        sky_pass_release(&renderer->sky);
    }
    if (stale & STALE_GROUND) {
        ground_pass_forget(renderer->ground);
    }
    if (stale & STALE_LIFE) {
        body_pass_release(&renderer->bodies);
    }
    if (stale & (STALE_LIGHT | STALE_GROUND | STALE_PLANTS)) {
        renderer->frame.cascades = (Cascades){0};
    }
}

bool renderer_update(Renderer *renderer, const weald_view_def *def, unsigned stale,
                     weald_error *error) {
    const Layer *alone = NULL;
    if (!find_alone(renderer->frame.world, def, &alone, error)) {
        return false;
    }
    if (alone != renderer->alone) {
        stale |= STALE_PLANTS;
    }
    if (stale == 0) {
        return true;
    }
    glGetError(); /* one left by the caller is not ours to report */
    reset_state();
    if (!replant(renderer, alone, stale, error)) {
        return false;
    }
    drop_stale(renderer, stale);
    return true;
}

void renderer_restart_clouds(Renderer *renderer) {
    ambience_start_clouds(&renderer->ambience, renderer->frame.world);
}

void renderer_cut(Renderer *renderer) {
    renderer->cut = true;
}

static void aim_lenses(Renderer *renderer, const CameraPose *camera, const weald_target *target) {
    Frame *frame = &renderer->frame;
    const SceneDef *def = &frame->world->def;
    const double ground = ground_height(&frame->world->ground, camera->eye.x, camera->eye.z);
    frame->eye = camera->eye;
    frame->eye_height = (float)MAX(camera->eye.y - ground, 0.0);
    frame->pixel_angle = (float)(2.0 * tan(0.5 * radians(camera->fov)) / target->height);

    /* Higher up, nothing but a drone is near, so depth can spend itself farther out. */
    const double to_drone =
        frame->life->flying ? dvec3_length(dvec3_sub(frame->life->player, camera->eye)) : INFINITY;
    const double near = clamp(MIN(0.03 * frame->eye_height, 0.4 * to_drone), 0.12, 1.5);
    const double far = MAX(def->camera.distance * HORIZON_BEYOND, 1.6 * frame->eye_height);
    const double aspect = (double)target->width / target->height;
    frame->lenses[LENS_CAMERA] = lens_of_camera(camera, aspect, near, far);
    frame->lenses[LENS_CAMERA].pixel_size = frame->pixel_angle;
    const double water = ground_water_level(&frame->world->ground) - frame->eye.y;
    frame->lenses[LENS_MIRROR] = lens_in_mirror(&frame->lenses[LENS_CAMERA], (float)water);
    frame->lenses[LENS_MIRROR].used = water < 0.0 && water > -far;
    frame->lenses[LENS_MIRROR].pixel_size *= (float)frame->quality->mirror_shrink;
    frame->foreseeing = !renderer->cut;
    if (renderer->cut) {
        cascades_forget_other_eyes(&frame->cascades, frame->eye);
        renderer->cut = false;
    }
    cascades_fit(&frame->cascades, frame->lenses, frame->quality, frame->eye, frame->eye_height,
                 sun_direction(&def->sun));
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
    glBindBuffer(GL_ARRAY_BUFFER, frame->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)frame->instances.count, frame->instances.items,
                 GL_STREAM_DRAW);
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
        frame_drain(frame);
    }
    shadow_map_end(&renderer->shadow_map);
    stopwatch_lap(&renderer->stopwatch, "shadows");
}

static bool shows_water(const Renderer *renderer) {
    return renderer->frame.lenses[LENS_MIRROR].used && ground_pass_has_water(renderer->ground);
}

/* Ripples blur a reflection, so it is small, has no blades, and has only impostors for trees. */
static void draw_mirror(Renderer *renderer) {
    Frame *frame = &renderer->frame;
    film_begin(&renderer->mirror);
    ambience_use_lens(&renderer->ambience, LENS_MIRROR);
    glFrontFace(GL_CW);
    body_pass_draw(&renderer->bodies, frame, LENS_MIRROR);
    prop_pass_draw(renderer->props, frame, LENS_MIRROR);
    model_pass_draw(renderer->models, frame, LENS_MIRROR);
    tree_pass_draw_impostors(renderer->trees, frame, LENS_MIRROR);
    ground_pass_draw(renderer->ground, frame, LENS_MIRROR);
    sky_pass_draw(&renderer->sky, frame);
    glFrontFace(GL_CCW);
    film_resolve(&renderer->mirror, false);
    frame_drain(frame);
}

/* What hides most comes first, so that less is shaded. */
static void draw_scene(Renderer *renderer) {
    Frame *frame = &renderer->frame;
    Stopwatch *watch = &renderer->stopwatch;
    sky_pass_update_dome(&renderer->sky, frame, ambience_cloud_origin(&renderer->ambience, frame));
    stopwatch_lap(watch, "clouds");
    if (shows_water(renderer)) {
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
    frame_drain(frame);
    stopwatch_lap(watch, "ground");
    tree_pass_draw(renderer->trees, frame, LENS_CAMERA);
    frame_drain(frame);
    stopwatch_lap(watch, "trees");
    tree_pass_draw_impostors(renderer->trees, frame, LENS_CAMERA);
    stopwatch_lap(watch, "impostors");
    sky_pass_draw(&renderer->sky, frame);
    stopwatch_lap(watch, "sky");
    if (shows_water(renderer)) {
        ground_pass_draw_water(renderer->ground, frame, renderer->mirror.resolved.texture);
    }
    sky_pass_draw_pollen(frame);
    stopwatch_lap(watch, "water");
}

/* Alpha starts at 1, and becomes 0 in each sample that is drawn. */
static void draw_alone(Renderer *renderer) {
    film_begin(&renderer->film);
    ambience_use_lens(&renderer->ambience, LENS_CAMERA);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ZERO, GL_ZERO, GL_ZERO);
    tree_pass_draw(renderer->trees, &renderer->frame, LENS_CAMERA);
    tree_pass_draw_impostors(renderer->trees, &renderer->frame, LENS_CAMERA);
    glDisable(GL_BLEND);
    stopwatch_lap(&renderer->stopwatch, "trees");
}

static void draw_picture(Renderer *renderer, const weald_target *target) {
    film_resolve(&renderer->film, glow_pass_has_shafts(&renderer->frame));
    glDisable(GL_DEPTH_TEST);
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
    reset_state();
    stopwatch_start(&renderer->stopwatch);
    frame->number++;
    frame->life = life;
    aim_lenses(renderer, camera, target);
    if (!gather(renderer, error)) {
        return false;
    }
    jobs_help(frame->world->jobs, BACKGROUND_SECONDS);
    stopwatch_lap(&renderer->stopwatch, "gather");
    upload(renderer);
    return true;
}

bool renderer_prepare(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                      const weald_target *target, weald_error *error) {
    renderer->skipped = true;
    return prepare(renderer, camera, life, target, error);
}

bool renderer_draw(Renderer *renderer, const CameraPose *camera, const LifePose *life,
                   const weald_target *target, weald_error *error) {
    Frame *frame = &renderer->frame;
    if (renderer->skipped) {
        frame->cascades = (Cascades){0};
        renderer->skipped = false;
    }
    if (!prepare(renderer, camera, life, target, error)) {
        return false;
    }
    draw_shadows(renderer);
    if (renderer->alone) {
        draw_alone(renderer);
    } else {
        draw_scene(renderer);
    }
    draw_picture(renderer, target);
    return frame->number > 1 || gl_check("drawing", error);
}

void renderer_inspect(Renderer *renderer, const weald_inspection *inspection) {
    renderer->frame.inspection = *inspection;
}

size_t renderer_triangles(const Renderer *renderer) {
    return renderer->frame.tally.triangles;
}

void renderer_describe(const Renderer *renderer, weald_view_report *report) {
    const Tally *tally = &renderer->frame.tally;
    report->drawn.calls = tally->calls;
    report->drawn.triangles = tally->triangles;
    report->drawn.blades = tally->blades;
    report->drawn.trees = tree_pass_count_seen(renderer->trees, &renderer->frame);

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
    model_pass_destroy(renderer->models);
    prop_pass_destroy(renderer->props);
    tree_pass_destroy(renderer->trees, NULL);
    grass_pass_destroy(renderer->grass);
    ground_pass_destroy(renderer->ground);
    sky_pass_release(&renderer->sky);
    glow_pass_release(&renderer->glow);
    film_release(&renderer->mirror);
    film_release(&renderer->film);
    shadow_map_release(&renderer->shadow_map);
    ambience_release(&renderer->ambience);
    programs_release(&renderer->programs);
    glDeleteBuffers(1, &renderer->frame.instance_buffer);
    free(renderer->frame.instances.items);
    free(renderer);
}
