#include "render/pipelines/pipelines.h"

#include "render/ground/ground_shaders.h"
#include "render/pipelines/vertex_layouts.h"

#define FOR_SHADOW "#define SHADOW\n"
#define FOR_LEAVES "#define LEAVES\n"
#define SEASONAL FOR_LEAVES "#define SEASONAL_LEAVES\n"
#define WITH_WATER "#define WITH_WATER\n"
#define WITH_BARE WITH_WATER "#define WITH_BARE\n"
#define WITH_MEAN_WOODS "#define WITH_MEAN_WOODS\n"
#define WITH_PATHS "#define WITH_PATHS\n"
#define WITH_CRAGS "#define WITH_CRAGS\n"
#define WITH_CROWNS "#define WITH_CROWNS\n"
#define FROM_AFAR WITH_BARE "#define FAR\n"
#define PER_VERTEX "#define PER_VERTEX\n"
#define AT_NIGHT "#define NIGHT\n"
#define FIRST_STEP "#define FIRST\n"
#define LAST_STEP "#define LAST\n"

/* clang-format off */
#define GROUND(use, fragment, defines)                                                             \
    {use, {"ground.vert", fragment, defines}, &grid_layout, .target = INTO_SCENE, .culled = GL_BACK}
/* clang-format on */

static const PipelineDesc pipelines[PROGRAM_COUNT] = {
    [PROGRAM_GROUND_PLAIN] = GROUND(USE_SCENERY, "ground.frag", ""),
    [PROGRAM_GROUND_SMOOTH] = GROUND(USE_SCENERY, "ground.frag", WITH_BARE WITH_MEAN_WOODS),
    [PROGRAM_GROUND_FULL] =
        GROUND(USE_FULL_GROUND, "ground.frag", WITH_BARE WITH_PATHS WITH_CRAGS WITH_MEAN_WOODS),
    [PROGRAM_GROUND_FAR] = GROUND(USE_FAR_GROUND, "ground.frag", FROM_AFAR),
    [PROGRAM_GROUND_CRAGS] = GROUND(USE_FAR_CRAGS, "ground.frag", FROM_AFAR WITH_PATHS WITH_CRAGS),
    [PROGRAM_GROUND_SMOOTH_WOODS] = GROUND(USE_SCENERY, "ground.frag", FROM_AFAR WITH_CROWNS),
    [PROGRAM_GROUND_WOODS] =
        GROUND(USE_WOODED_CRAGS, "ground.frag", FROM_AFAR WITH_PATHS WITH_CRAGS WITH_CROWNS),
    [PROGRAM_GROUND_PER_VERTEX] =
        GROUND(USE_SCENERY, "lit.frag", FROM_AFAR WITH_PATHS WITH_MEAN_WOODS PER_VERTEX),
    [PROGRAM_GROUND_DEEP] = GROUND(USE_DEEP_WATER, "deep_bed.frag", WITH_WATER),
    /* Only slopes that face away from the sun cast, so sunlit ground never shades itself. */
    [PROGRAM_GROUND_SHADOW] = {USE_SCENERY,
                               {"ground.vert", "depth.frag", FOR_SHADOW},
                               &grid_layout,
                               .target = INTO_SHADOW_MAP,
                               .culled = GL_FRONT},
    [PROGRAM_GRASS] = {USE_SCENERY,
                       {"grass.vert", "lit.frag", ""},
                       &blade_layout,
                       .target = INTO_SCENE},
    [PROGRAM_BARK] = {USE_TREES,
                      {"tree.vert", "bark.frag", ""},
                      &tree_layout,
                      .target = INTO_SCENE,
                      .culled = GL_BACK},
    [PROGRAM_LEAVES] = {USE_TREES,
                        {"tree.vert", "leaves.frag", FOR_LEAVES},
                        &tree_layout,
                        .target = INTO_SCENE,
                        .blend = BLEND_ALPHA_TO_COVERAGE},
    /* Wood casts from its far side, so that its lit side never shades itself. */
    [PROGRAM_BARK_SHADOW] = {USE_TREES,
                             {"tree.vert", "depth.frag", FOR_SHADOW},
                             &tree_layout,
                             .target = INTO_SHADOW_MAP,
                             .culled = GL_FRONT},
    [PROGRAM_LEAVES_SHADOW] = {USE_TREES,
                               {"tree.vert", "depth.frag", FOR_SHADOW FOR_LEAVES},
                               &tree_layout,
                               .target = INTO_SHADOW_MAP},
    [PROGRAM_SEASONAL_LEAVES] = {USE_SEASONAL_TREES,
                                 {"tree.vert", "leaves.frag", SEASONAL},
                                 &tree_layout,
                                 .target = INTO_SCENE,
                                 .blend = BLEND_ALPHA_TO_COVERAGE},
    [PROGRAM_SEASONAL_LEAVES_SHADOW] = {USE_SEASONAL_TREES,
                                        {"tree.vert", "depth.frag", FOR_SHADOW SEASONAL},
                                        &tree_layout,
                                        .target = INTO_SHADOW_MAP},
    [PROGRAM_IMPOSTOR] = {USE_TREES,
                          {"impostor.vert", "impostor.frag", ""},
                          &card_layout,
                          .target = INTO_SCENE,
                          .blend = BLEND_ALPHA_TO_COVERAGE},
    [PROGRAM_IMPOSTOR_SHADOW] = {USE_TREES,
                                 {"impostor.vert", "impostor.frag", FOR_SHADOW},
                                 &card_layout,
                                 .target = INTO_SHADOW_MAP},
    [PROGRAM_BODIES] = {USE_SCENERY,
                        {"shape.vert", "shape.frag", ""},
                        &shape_layout,
                        .target = INTO_SCENE},
    [PROGRAM_BODIES_SHADOW] = {USE_SCENERY,
                               {"shape.vert", "depth.frag", FOR_SHADOW},
                               &shape_layout,
                               .target = INTO_SHADOW_MAP},
    [PROGRAM_HERBS] = {USE_HERBS,
                       {"herb.vert", "lit.frag", ""},
                       &prop_layout,
                       .target = INTO_SCENE},
    [PROGRAM_HERBS_SHADOW] = {USE_HERBS,
                              {"herb.vert", "depth.frag", FOR_SHADOW},
                              &prop_layout,
                              .target = INTO_SHADOW_MAP},
    /* Stones are open only where they are buried. */
    [PROGRAM_STONES] = {USE_STONES,
                        {"stone.vert", "stone.frag", ""},
                        &prop_layout,
                        .target = INTO_SCENE,
                        .culled = GL_BACK},
    [PROGRAM_STONES_SHADOW] = {USE_STONES,
                               {"stone.vert", "depth.frag", FOR_SHADOW},
                               &prop_layout,
                               .target = INTO_SHADOW_MAP,
                               .culled = GL_BACK},
    [PROGRAM_MODEL] = {USE_MODELS,
                       {"model.vert", "model.frag", ""},
                       &model_layout,
                       .target = INTO_SCENE,
                       .culled = GL_BACK},
    [PROGRAM_MODEL_SHADOW] = {USE_MODELS,
                              {"model.vert", "depth.frag", FOR_SHADOW FOR_LEAVES},
                              &model_layout,
                              .target = INTO_SHADOW_MAP},
    [PROGRAM_WATER] = {USE_WATER,
                       {"water.vert", "water.frag", ""},
                       &grid_layout,
                       .target = INTO_SCENE,
                       .blend = BLEND_PREMULTIPLIED},
    [PROGRAM_CALM_LAKE] = {USE_LAKES,
                           {"water.vert", "water.frag", "#define CALM_LAKE\n"},
                           &grid_layout,
                           .target = INTO_SCENE,
                           .blend = BLEND_PREMULTIPLIED},
    [PROGRAM_CALM_STREAM] = {USE_CHANNELS,
                             {"water.vert", "water.frag", "#define CALM_STREAM\n"},
                             &grid_layout,
                             .target = INTO_SCENE,
                             .blend = BLEND_PREMULTIPLIED},
    [PROGRAM_FAR_RIVERS] = {USE_RIVERS,
                            {"river.vert", "river.frag", ""},
                            &grid_layout,
                            .target = INTO_SCENE,
                            .blend = BLEND_ALPHA},
    [PROGRAM_NIGHT_SKY] = {USE_NIGHT,
                           {"screen.vert", "sky.frag", AT_NIGHT},
                           &empty_layout,
                           .target = INTO_SCENE},
    [PROGRAM_FIREFLIES] = {USE_FIREFLIES,
                           {"firefly.vert", "firefly.frag", ""},
                           &empty_layout,
                           .target = INTO_SCENE,
                           .blend = BLEND_ALPHA},
    [PROGRAM_SKY] = {USE_SCENERY,
                     {"screen.vert", "sky.frag", ""},
                     &empty_layout,
                     .target = INTO_SCENE},
    [PROGRAM_CLOUD_DOME] = {USE_SCENERY,
                            {"screen.vert", "cloud_dome.frag", ""},
                            &empty_layout,
                            .target = INTO_BYTES},
    [PROGRAM_POLLEN] = {USE_POLLEN,
                        {"pollen.vert", "pollen.frag", ""},
                        &empty_layout,
                        .target = INTO_SCENE,
                        .blend = BLEND_ALPHA},
    [PROGRAM_RAIN] = {USE_RAIN,
                      {"fall.vert", "pollen.frag", ""},
                      &empty_layout,
                      .target = INTO_SCENE,
                      .blend = BLEND_ALPHA},
    [PROGRAM_SNOW] = {USE_SNOWFALL,
                      {"fall.vert", "pollen.frag", "#define FLAKES\n"},
                      &empty_layout,
                      .target = INTO_SCENE,
                      .blend = BLEND_ALPHA},
    [PROGRAM_OCCLUSION] = {USE_OCCLUSION,
                           {"screen.vert", "occlusion.frag", ""},
                           &empty_layout,
                           .target = INTO_BYTES},
    [PROGRAM_OCCLUSION_BLUR] = {USE_OCCLUSION,
                                {"screen.vert", "occlusion_blur.frag", ""},
                                &empty_layout,
                                .target = INTO_BYTES},
    [PROGRAM_STILL_ADD] = {USE_STILL,
                           {"screen.vert", "still_add.frag", ""},
                           &empty_layout,
                           .target = INTO_SUM},
    [PROGRAM_STILL_FINISH] = {USE_STILL,
                              {"screen.vert", "still_finish.frag", ""},
                              &empty_layout,
                              .target = INTO_TEXTURE},
    [PROGRAM_SHAFTS] = {USE_SHAFTS,
                        {"screen.vert", "shafts.frag", ""},
                        &empty_layout,
                        .target = INTO_TEXTURE},
    [PROGRAM_BLOOM_FIRST] = {USE_SCENERY,
                             {"screen.vert", "bloom.frag", FIRST_STEP},
                             &empty_layout,
                             .target = INTO_TEXTURE},
    [PROGRAM_BLOOM_BLUR] = {USE_SCENERY,
                            {"screen.vert", "bloom.frag", ""},
                            &empty_layout,
                            .target = INTO_TEXTURE,
                            .blend = BLEND_ALPHA},
    [PROGRAM_BLOOM_LAST] = {USE_SCENERY,
                            {"screen.vert", "bloom.frag", LAST_STEP},
                            &empty_layout,
                            .target = INTO_TEXTURE},
    [PROGRAM_NIGHT_TONE_MAP] = {USE_NIGHT,
                                {"screen.vert", "tone_map.frag", AT_NIGHT},
                                &empty_layout,
                                .target = INTO_PICTURE},
    [PROGRAM_TONE_MAP] = {USE_ALWAYS,
                          {"screen.vert", "tone_map.frag", ""},
                          &empty_layout,
                          .target = INTO_PICTURE},
};

const PipelineDesc *pipeline_desc(ProgramId id) {
    return &pipelines[id];
}

static ProgramUse use_of_layer(const LayerDef *layer) {
    if (layer_prop_traits(layer)) {
        return layer_prop_traits(layer)->bedded ? USE_STONES : USE_HERBS;
    }
    return layer->tree ? USE_TREES : USE_MODELS;
}

unsigned pipelines_needed(const SceneDef *def, const Quality *quality, bool cutout) {
    unsigned uses = USE_ALWAYS | (quality->occlusion_pairs > 0 ? USE_OCCLUSION : 0);
    uses |= sun_may_set(&def->sun) ? USE_NIGHT : 0;
    const LayerDef *layers = def->layers.items;
    for (size_t i = 0; i < def->layers.count; i++) {
        uses |= !cutout || layers[i].at.count > 0 ? use_of_layer(&layers[i]) : 0;
    }
    if (cutout) {
        return uses;
    }
    uses |= USE_SCENERY;
    uses |= litter_has_props(def) ? USE_HERBS : 0;
    uses |= def->stream.enabled ? USE_CHANNELS : 0;
    uses |= is_set(def->terrain.lakes) ? USE_WATER | USE_LAKES : 0;
    uses |= scene_has_rivers(def) ? USE_WATER | USE_RIVERS | USE_CHANNELS : 0;
    uses |= ground_has_deep_water(def) ? USE_DEEP_WATER : 0;
    uses |= def->player.model ? USE_MODELS : 0;
    uses |= def->weather.rain > 0.0 ? USE_RAIN : 0;
    uses |= def->weather.snow > 0.0 ? USE_SNOWFALL : 0;
    uses |= def->life.fireflies > 0 && sun_may_set(&def->sun) ? USE_FIREFLIES : 0;
    uses |= def->sky.pollen > 0 ? USE_POLLEN : 0;
    uses |= def->sky.shafts > 0.0 && quality->shaft_steps > 0 ? USE_SHAFTS : 0;
    return uses;
}
