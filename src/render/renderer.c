#include "render/renderer_parts.h"

#include <stdio.h>
#include <string.h>

#include "formats/json/number.h"
#include "render/pipelines/pipeline_warmup.h"

static const LifePose no_life = {0};

/* Whether the driver works in another process, and so at no cost to the caller's thread. */
#ifdef __EMSCRIPTEN__
#define DRIVER_WORKS_APART true
#else
#define DRIVER_WORKS_APART false
#endif

static void configure_programs(Programs *programs, const Quality *quality, bool alone,
                               bool show_nan) {
    programs->alone = alone;
    snprintf(programs->common, sizeof programs->common,
             "#define CASCADE_COUNT %d\n"
             "#define SHADOW_TEXEL (1.0 / %d.0)\n"
             "#define SHADOW_HALF_DEPTH float(%s)\n"
             "#define GRASS_FULL float(%s)\n"
             "#define GRASS_REACH float(%s)\n"
             "%s%s%s",
             quality->cascade_count, quality->shadow_size,
             number_text(cascades_half_depth(quality)).text, number_text(quality->grass_full).text,
             number_text(quality->grass_reach).text,
             quality->fine_foliage ? "#define FINE_FOLIAGE\n" : "", alone ? "#define ALONE\n" : "",
             show_nan ? "#define SHOW_NAN\n" : "");
}

static ProgramUse use_of_layer(const LayerDef *layer) {
    if (layer_prop_traits(layer)) {
        return layer_prop_traits(layer)->bedded ? USE_STONES : USE_HERBS;
    }
    return layer->tree ? USE_TREES : USE_MODELS;
}

/* Compiling is much of the wait for a first frame, so a scene gets only what it can show. */
static unsigned programs_needed(const Renderer *renderer, const SceneDef *def) {
    if (renderer->programs.alone) {
        return USE_ALWAYS | USE_TREES;
    }
    unsigned uses = USE_ALWAYS | USE_SCENERY;
    const LayerDef *layers = def->layers.items;
    for (size_t i = 0; i < def->layers.count; i++) {
        uses |= use_of_layer(&layers[i]);
    }
    uses |= def->stream.enabled || is_set(def->terrain.lakes) ? USE_WATER : 0;
    uses |= ground_pass_has_deep_water(def) ? USE_DEEP_WATER : 0;
    uses |= def->player.model ? USE_MODELS : 0;
    uses |= def->sky.pollen > 0 ? USE_POLLEN : 0;
    uses |= def->sky.shafts > 0.0 && renderer->frame.quality->shaft_steps > 0 ? USE_SHAFTS : 0;
    return uses;
}

static bool ready_programs(Renderer *renderer, weald_error *error) {
    const unsigned uses = programs_needed(renderer, &renderer->frame.world->def);
    return programs_start(&renderer->programs, uses, error) &&
           programs_finish(&renderer->programs, uses, error);
}

/* The passes that are made again when what they hold is stale. NULL where it is not. */
typedef struct VegetationPasses {
    GrassPass *grass;
    TreePass *trees;
    PropPass *props;
    ModelPass *models;
} VegetationPasses;

static bool create_vegetation(VegetationPasses *made, const Renderer *renderer, const Layer *alone,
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

static void adopt_vegetation(Renderer *renderer, const VegetationPasses *made) {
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
        frame_globals_begin_frame(&renderer->globals, &renderer->frame);
        frame_globals_use_view(&renderer->globals, VIEW_CAMERA);
        tree_pass_bake(renderer->trees, &renderer->frame);
    }
}

/* All that can fail comes before the first change. */
static bool reload_vegetation(Renderer *renderer, const Layer *alone, unsigned stale,
                              weald_error *error) {
    VegetationPasses made = {0};
    if (!create_vegetation(&made, renderer, alone, stale, error) ||
        !gl_check("loading the scene", error)) {
        model_pass_destroy(made.models);
        prop_pass_destroy(made.props);
        tree_pass_destroy(made.trees, renderer->trees);
        grass_pass_destroy(made.grass);
        return false;
    }
    renderer->alone = alone;
    renderer->frame.life = &no_life; /* the last frame's may be gone */
    adopt_vegetation(renderer, &made);
    return true;
}

/* The driver bakes in its own time, so it is given that work as early as may be. */
static bool create_passes(Renderer *renderer, weald_error *error) {
    Frame *frame = &renderer->frame;
    const unsigned uses = programs_needed(renderer, &frame->world->def);
    glGenBuffers(1, &frame->instance_buffer);
    shadow_map_create(&renderer->shadow_map, frame->quality->shadow_size,
                      frame->quality->cascade_count);
    if (!frame_globals_create(&renderer->globals, frame->world, error) ||
        !programs_finish(&renderer->programs, uses & USE_TREES, error) ||
        !reload_vegetation(renderer, renderer->alone, STALE_GRASS | STALE_PLANTS, error)) {
        return false;
    }
    glFlush();
    renderer->ground = ground_pass_create(frame->world, error);
    return renderer->ground && ready_programs(renderer, error);
}

static bool find_alone(const World *world, const weald_view_def *def, const Layer **alone,
                       weald_error *error) {
    *alone = def->transparent ? world_find_subject(world, def->view) : NULL;
    return !def->transparent || *alone ||
           FAIL(error, "there is no tree to draw alone; expected a layer that has `at`");
}

/* Those for trees come first, as impostors are baked before any frame. */
static bool start_programs(Renderer *renderer, const SceneDef *scene, weald_error *error) {
    const unsigned uses = programs_needed(renderer, scene);
    if (!programs_start(&renderer->programs, uses & USE_TREES, error) ||
        !programs_start(&renderer->programs, uses, error)) {
        return false;
    }
    glFlush();
    return !DRIVER_WORKS_APART ||
           pipeline_warmup(&renderer->programs, renderer->frame.quality, error);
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
    renderer->frame.inspection.level = WEALD_LEVEL_BY_DISTANCE;
    renderer->frame.life = &no_life;
    renderer->frame.quality = quality_of(def->quality);
    renderer->frame.programs = &renderer->programs;
    const char *driver = (const char *)glGetString(GL_RENDERER);
    renderer->frame.is_llvmpipe = driver && strstr(driver, "llvmpipe");
    renderer->timer.clock = def->pass_clock;
    configure_programs(&renderer->programs, renderer->frame.quality, def->transparent, show_nan);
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
    return find_alone(world, def, &renderer->alone, error) && create_passes(renderer, error) &&
           gl_check("loading the scene", error);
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
        frame_globals_load_light(&renderer->globals, world);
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
    if (!ready_programs(renderer, error)) {
        return false;
    }
    if (stale == 0) {
        return true;
    }
    glGetError(); /* one left by the caller is not ours to report */
    gl_reset_state();
    if (!reload_vegetation(renderer, alone, stale, error)) {
        return false;
    }
    drop_stale(renderer, stale);
    return true;
}

void renderer_restart_clouds(Renderer *renderer) {
    frame_globals_start_clouds(&renderer->globals, renderer->frame.world);
}

void renderer_cut(Renderer *renderer) {
    renderer->cut = true;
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
    report->drawn.trees = tree_pass_count_seen(renderer->trees, &renderer->frame);

    const PassTimer *timer = &renderer->timer;
    report->prepare_seconds = timer->count > 0 ? timer->seconds[0] : 0.0;
    report->pass_count = timer->count;
    for (size_t i = 0; i < timer->count; i++) {
        report->passes[i].name = timer->names[i];
        report->passes[i].seconds = timer->seconds[i];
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
    bloom_pass_release(&renderer->glow);
    scene_target_release(&renderer->mirror);
    scene_target_release(&renderer->scene_target);
    shadow_map_release(&renderer->shadow_map);
    frame_globals_release(&renderer->globals);
    programs_release(&renderer->programs);
    glDeleteBuffers(1, &renderer->frame.instance_buffer);
    free(renderer->frame.instances.items);
    free(renderer);
}
