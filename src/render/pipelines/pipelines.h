/* Every shader program: what it is made from, and how it draws. */
#pragma once

#include "gpu/gl.h"
#include "render/frame/quality.h"
#include "world/defs/scene_def.h"

typedef enum ProgramId {
    PROGRAM_GROUND_PLAIN,
    PROGRAM_GROUND_SMOOTH,
    PROGRAM_GROUND_FULL,
    PROGRAM_GROUND_FAR,
    PROGRAM_GROUND_CRAGS,
    PROGRAM_GROUND_SMOOTH_WOODS,
    PROGRAM_GROUND_WOODS,
    PROGRAM_GROUND_PER_VERTEX,
    PROGRAM_GROUND_DEEP,
    PROGRAM_GROUND_SHADOW,
    PROGRAM_GRASS,
    PROGRAM_BARK,
    PROGRAM_LEAVES,
    PROGRAM_BARK_SHADOW,
    PROGRAM_LEAVES_SHADOW,
    PROGRAM_SEASONAL_LEAVES,
    PROGRAM_SEASONAL_LEAVES_SHADOW,
    PROGRAM_IMPOSTOR,
    PROGRAM_IMPOSTOR_SHADOW,
    PROGRAM_BODIES,
    PROGRAM_BODIES_SHADOW,
    PROGRAM_HERBS,
    PROGRAM_HERBS_SHADOW,
    PROGRAM_STONES,
    PROGRAM_STONES_SHADOW,
    PROGRAM_MODEL,
    PROGRAM_MODEL_SHADOW,
    PROGRAM_WATER,
    PROGRAM_CALM_LAKE,
    PROGRAM_CALM_STREAM,
    PROGRAM_FAR_RIVERS,
    PROGRAM_SKY,
    PROGRAM_NIGHT_SKY,
    PROGRAM_FIREFLIES,
    PROGRAM_CLOUD_DOME,
    PROGRAM_POLLEN,
    PROGRAM_RAIN,
    PROGRAM_SNOW,
    PROGRAM_OCCLUSION,
    PROGRAM_OCCLUSION_BLUR,
    PROGRAM_STILL_ADD,
    PROGRAM_STILL_FINISH,
    PROGRAM_SHAFTS,
    PROGRAM_BLOOM_FIRST,
    PROGRAM_BLOOM_BLUR,
    PROGRAM_BLOOM_LAST,
    PROGRAM_TONE_MAP,
    PROGRAM_NIGHT_TONE_MAP,
    PROGRAM_COUNT,
} ProgramId;

/* What a scene must hold to need a program. */
typedef enum ProgramUse {
    USE_ALWAYS = 1 << 0,
    USE_SCENERY = 1 << 1, /* anything but a cutout */
    USE_WATER = 1 << 2,   /* any but a level stream */
    USE_TREES = 1 << 3,
    USE_HERBS = 1 << 4,
    USE_STONES = 1 << 5,
    USE_MODELS = 1 << 6,
    USE_POLLEN = 1 << 7,
    USE_SHAFTS = 1 << 8,
    USE_DEEP_WATER = 1 << 9,
    USE_OCCLUSION = 1 << 10,
    USE_STILL = 1 << 11,
    USE_RIVERS = 1 << 12,
    USE_LAKES = 1 << 13,
    USE_CHANNELS = 1 << 14,
    USE_SEASONAL_TREES = 1 << 15,
    USE_RAIN = 1 << 16,
    USE_SNOWFALL = 1 << 17,
    USE_NIGHT = 1 << 18,
    USE_FIREFLIES = 1 << 19,
    /* These are large, and only the ground's tiles show whether a picture needs them. */
    USE_FULL_GROUND = 1 << 20,
    USE_FAR_GROUND = 1 << 21,
    USE_FAR_CRAGS = 1 << 22,
    USE_WOODED_CRAGS = 1 << 23,
    USE_ON_DEMAND = USE_FULL_GROUND | USE_FAR_GROUND | USE_FAR_CRAGS | USE_WOODED_CRAGS,
} ProgramUse;

typedef struct ProgramDef {
    const char *vertex, *fragment; /* file names */
    const char *defines;           /* lines put before both, after VERTEX or FRAGMENT is defined */
} ProgramDef;

typedef enum DrawTarget {
    INTO_SCENE,
    INTO_SHADOW_MAP, /* the last that has a depth buffer */
    INTO_TEXTURE,    /* one that holds light */
    INTO_BYTES,      /* a texture of RGBA8 */
    INTO_SUM,        /* see StillSum */
    INTO_PICTURE,
} DrawTarget;

/* What is done with a fragment's alpha. */
typedef enum BlendMode {
    BLEND_NONE,
    BLEND_ALPHA_TO_COVERAGE, /* it is the share of the pixel's samples that are drawn */
    BLEND_ALPHA,             /* it is an opacity, and no depth is written */
    BLEND_PREMULTIPLIED,     /* it is an opacity, which the colour already holds */
} BlendMode;

typedef struct PipelineDesc {
    ProgramUse use;
    ProgramDef def;
    const VertexLayout *layout;
    DrawTarget target;
    GLenum culled; /* GL_BACK, GL_FRONT or 0 */
    BlendMode blend;
} PipelineDesc;

const PipelineDesc *pipeline_desc(ProgramId id);

/* ProgramUse bits. Compiling is much of the wait for a first frame, so a scene gets only what it
 * can show, and none of USE_ON_DEMAND. A `cutout` shows one of its layers alone. */
unsigned pipelines_needed(const SceneDef *def, const Quality *quality, bool cutout);
