/* Compiles the programs of pipelines.h. Each shader's file lies beside its pass, and may
 * `#include "name.glsl"` from any folder; a file is included only once in a shader. */
#pragma once

#include "base/vec.h"
#include "render/pipelines/features.h"
#include "render/pipelines/pipelines.h"
#include "render/pipelines/uniforms.h"

/* Where the uniform blocks of frame_block.h are bound. */
typedef enum BlockBinding {
    BLOCK_FRAME,
    BLOCK_VIEW,
} BlockBinding;

typedef struct Program {
    GLuint name;
    GLint uniforms[UNIFORM_COUNT]; /* locations; -1 for those that it does not read */
    bool finished;
} Program;

/* What all of a set of programs are compiled for. */
typedef struct ProgramOptions {
    const Quality *quality;
    bool half_float; /* see Device */
    bool cutout;     /* the scene's alpha starts at 1, and becomes 0 in each sample that is drawn */
    bool still;      /* see still.h */
    bool show_nan;   /* see renderer_create() */
    bool counts_fragments; /* see overdraw.h */
    FeatureSet features;   /* all that any scene has needed so far */
} ProgramOptions;

/* Starts as all zeros, but for its options. */
typedef struct Programs {
    ProgramOptions options;
    unsigned uses;              /* ProgramUse bits: all that any scene has needed so far */
    Program all[PROGRAM_COUNT]; /* all zeros for one that has not been needed */
    unsigned expected_uses;     /* these two are of scenes to come */
    FeatureSet expected_features;
} Programs;

/* Starts compiling. The driver may work on while the caller does something else. */
bool program_start(Program *program, const ProgramDef *def, const ProgramOptions *options,
                   weald_error *error);

/* Waits for the program, and binds its samplers and blocks. */
bool program_finish(Program *program, const ProgramDef *def, weald_error *error);

/* Starts those programs of a set of ProgramUse that have not been started yet. */
bool programs_start(Programs *programs, unsigned uses, weald_error *error);

/* Starts and finishes them. */
bool programs_compile(Programs *programs, unsigned uses, weald_error *error);

/* The ProgramUse bits of a scene. */
unsigned programs_needed(const Programs *programs, const SceneDef *scene);

/* Starts and finishes all of those. If the scene needs a new feature, every program is compiled
 * again; after a failure the old ones remain. */
bool programs_ready(Programs *programs, const SceneDef *scene, weald_error *error);

/* Makes it the current one, with the culling, blending and depth test of its pipeline. */
const Program *programs_use(const Programs *programs, ProgramId id);

/* For the current program. */
void program_set_float(const Program *program, Uniform uniform, float value);
void program_set_vec2(const Program *program, Uniform uniform, float x, float y);
void program_set_vec3(const Program *program, Uniform uniform, Vec3 value);

/* Has programs_ready() include all that `scene` may need, from any camera. */
void programs_expect(Programs *programs, const SceneDef *scene);

/* Likewise for what `other` has needed so far, but for the programs that are compiled on demand. */
void programs_expect_like(Programs *programs, const Programs *other);

void programs_release(Programs *programs);
