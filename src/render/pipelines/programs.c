#include "render/pipelines/programs.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/embedded.h"
#include "base/memory.h"
#include "formats/json/number.h"
#include "render/frame/frame_block.h"

extern const EmbeddedFile shader_files[];

static const char *const sampler_names[UNIT_COUNT] = {
    [UNIT_COLOR] = "color_map",
    [UNIT_NORMAL] = "normal_map",
    [UNIT_DATA] = "records",
    [UNIT_SHADOW] = "shadow_map",
    [UNIT_SHADOW_DEPTHS] = "shadow_depths",
    [UNIT_SKY_SHADOW] = "sky_shadow_map",
    [UNIT_WIND] = "wind_map",
    [UNIT_SKY] = "sky_map",
    [UNIT_NOISE] = "noise_map",
    [UNIT_SHARP_NOISE] = "sharp_noise_map",
    [UNIT_SCENE] = "scene_map",
    [UNIT_SCENE_DEPTH] = "scene_depth",
    [UNIT_OCCLUSION] = "occlusion_map",
    [UNIT_IMPOSTOR_COLOR] = "impostor_color",
    [UNIT_IMPOSTOR_SHAPE] = "impostor_shape",
    [UNIT_IMPOSTOR_OUTLINES] = "impostor_outlines",
    [UNIT_RIPPLES] = "ripple_map",
    [UNIT_SHARP_RIPPLES] = "sharp_ripple_map",
    [UNIT_GROUND_ALBEDOS] = "ground_albedos",
    [UNIT_GROUND_NORMALS] = "ground_normals",
    [UNIT_GROUND_MASKS] = "ground_masks",
    [UNIT_GROUND_PATHS] = "ground_paths",
    [UNIT_TWIGS] = "twig_map",
    [UNIT_BLOSSOM] = "blossom_map",
    [UNIT_FRUIT] = "fruit_map",
    [UNIT_SEASONS] = "season_table",
};

#define UNIFORM_NAME(id, name) name,

static const char *const uniform_names[UNIFORM_COUNT] = {UNIFORMS(UNIFORM_NAME)};

/* Phones take `mediump` at its word, so nothing is left to the defaults. */
static const char preamble[] = "#version 300 es\n"
                               "precision highp float;\n"
                               "precision highp int;\n"
                               "precision highp sampler2D;\n"
                               "precision highp usampler2D;\n"
                               "precision highp sampler2DArray;\n"
                               "precision highp sampler2DArrayShadow;\n";

#define MAX_INCLUDES 32

typedef struct Source {
    Bytes text;
    const char *included[MAX_INCLUDES];
    size_t included_count;
} Source;

static bool append_text(Source *source, const char *text, weald_error *error) {
    return bytes_append(&source->text, text, strlen(text), error);
}

static bool append_file(Source *source, const char *name, weald_error *error) {
    const char *text = embedded_text(shader_files, name);
    if (!text) {
        return FAIL(error, "there is no shader file named %s", name);
    }
    for (size_t i = 0; i < source->included_count; i++) {
        if (source->included[i] == text) {
            return true;
        }
    }
    assert(source->included_count < MAX_INCLUDES);
    source->included[source->included_count++] = text;

    for (const char *line = strstr(text, "#include"); line; line = strstr(text, "#include")) {
        const char *quoted = line + strcspn(line, "\"") + 1;
        char included[64];
        snprintf(included, sizeof included, "%.*s", (int)strcspn(quoted, "\""), quoted);
        if (!bytes_append(&source->text, text, (size_t)(line - text), error) ||
            !append_file(source, included, error)) {
            return false;
        }
        text = line + strcspn(line, "\n");
    }
    return append_text(source, text, error);
}

/* Each becomes a #define: a flag only where it is set, and the rest as whole or real numbers. */
static bool append_options(Source *source, const ProgramOptions *options, weald_error *error) {
    const Quality *quality = options->quality;
    const struct {
        const char *name, *type;
        double value;
    } defines[] = {
        {"HALF_FLOAT", NULL, options->half_float},
        {"CUTOUT", NULL, options->cutout},
        {"STILL", NULL, options->still},
        {"SHOW_NAN", NULL, options->show_nan},
        {"FINE_FOLIAGE", NULL, quality->fine_foliage},
        {"ANISOTROPIC_GROUND", NULL, quality->ground_anisotropy > 1.0f},
        {"CASCADE_COUNT", "", quality->cascade_count},
        {"SHADOW_PAIRS", "", quality->shadow_pairs},
        {"OCCLUSION_PAIRS", "", quality->occlusion_pairs},
        {"OCCLUSION_SHRINK", "", quality->occlusion_shrink},
        {"SHAFT_STEPS", "", quality->shaft_steps},
        {"SHADOW_TEXEL", "float", 1.0 / quality->shadow_size},
        {"SHADOW_HALF_DEPTH", "float", cascades_half_depth(quality)},
        {"SUN_ANGULAR_RADIUS", "float", SUN_ANGULAR_RADIUS},
        {"GRASS_FULL", "float", quality->grass_full},
        {"GRASS_REACH", "float", quality->grass_reach},
    };
    bool appended = true;
    for (size_t i = 0; appended && i < COUNT_OF(defines); i++) {
        char line[96];
        snprintf(line, sizeof line, "#define %s %s(%s)\n", defines[i].name,
                 defines[i].type ? defines[i].type : "", number_text(defines[i].value).text);
        appended = (!defines[i].type && defines[i].value == 0) || append_text(source, line, error);
    }
    for (ShaderFeature feature = 0; appended && feature < FEATURE_COUNT; feature++) {
        appended = !feature_is_in(options->features, feature) ||
                   append_text(source, feature_define(feature), error);
    }
    return appended;
}

static bool attach_shader(GLuint program, GLenum stage, const ProgramDef *def,
                          const ProgramOptions *options, weald_error *error) {
    const char *fragment = options->counts_fragments ? "count.frag" : def->fragment;
    const char *file = stage == GL_VERTEX_SHADER ? def->vertex : fragment;
    const char *stage_name = stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "#define FRAGMENT\n";
    Source source = {0};
    const bool made =
        append_text(&source, preamble, error) && append_text(&source, stage_name, error) &&
        append_options(&source, options, error) && append_text(&source, frame_blocks_glsl, error) &&
        append_text(&source, def->defines, error) && append_file(&source, file, error);
    if (made) {
        const GLchar *text = (const GLchar *)source.text.items;
        const GLint length = (GLint)source.text.count;
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, &length);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    free(source.text.items);
    return made;
}

bool program_start(Program *program, const ProgramDef *def, const ProgramOptions *options,
                   weald_error *error) {
    program->name = glCreateProgram();
    if (!attach_shader(program->name, GL_VERTEX_SHADER, def, options, error) ||
        !attach_shader(program->name, GL_FRAGMENT_SHADER, def, options, error)) {
        return false;
    }
    glLinkProgram(program->name);
    return true;
}

/* The first thing that the driver has to say of the program or its shaders. */
static void report_failure(GLuint program, const ProgramDef *def, weald_error *error) {
    char log[sizeof error->message] = "";
    GLuint shaders[2] = {0};
    GLsizei count = 0;
    glGetAttachedShaders(program, COUNT_OF(shaders), &count, shaders);
    for (GLsizei i = 0; i < count && !log[0]; i++) {
        glGetShaderInfoLog(shaders[i], sizeof log, NULL, log);
    }
    if (!log[0]) {
        glGetProgramInfoLog(program, sizeof log, NULL, log);
    }
    error_set(error, "the graphics driver refused %s with %s: %s", def->vertex, def->fragment, log);
}

/* A driver holds megabytes for each shader, and a linked program no longer needs them. */
static void delete_shaders(GLuint program) {
    GLuint shaders[2] = {0};
    GLsizei count = 0;
    glGetAttachedShaders(program, COUNT_OF(shaders), &count, shaders);
    for (GLsizei i = 0; i < count; i++) {
        glDetachShader(program, shaders[i]);
        glDeleteShader(shaders[i]);
    }
}

static void bind_block(GLuint program, const char *name, BlockBinding binding) {
    const GLuint index = glGetUniformBlockIndex(program, name);
    if (index != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, index, binding);
    }
}

bool program_finish(Program *program, const ProgramDef *def, weald_error *error) {
    GLint linked = GL_FALSE;
    glGetProgramiv(program->name, GL_LINK_STATUS, &linked);
    if (!linked) {
        report_failure(program->name, def, error);
        return false;
    }
    delete_shaders(program->name);
    glUseProgram(program->name);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(program->name, sampler_names[unit]), unit);
    }
    bind_block(program->name, "Frame", BLOCK_FRAME);
    bind_block(program->name, "View", BLOCK_VIEW);
    for (int uniform = 0; uniform < UNIFORM_COUNT; uniform++) {
        program->uniforms[uniform] = glGetUniformLocation(program->name, uniform_names[uniform]);
    }
    program->finished = true;
    return true;
}

static void delete_program(Program *program) {
    /* Emscripten throws if it is asked for the shaders of a lost context's program. */
    if (glIsProgram(program->name)) {
        delete_shaders(program->name);
        glDeleteProgram(program->name);
    }
    *program = (Program){0};
}

/* One that fails is deleted, here and below, so that the next try starts it afresh. */
bool programs_start(Programs *programs, unsigned uses, weald_error *error) {
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        Program *program = &programs->all[id];
        if ((pipeline_desc(id)->use & uses) && !program->name &&
            !program_start(program, &pipeline_desc(id)->def, &programs->options, error)) {
            delete_program(program);
            return false;
        }
    }
    return true;
}

static bool programs_finish(Programs *programs, unsigned uses, weald_error *error) {
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        Program *program = &programs->all[id];
        if ((pipeline_desc(id)->use & uses) && !program->finished &&
            !program_finish(program, &pipeline_desc(id)->def, error)) {
            delete_program(program);
            return false;
        }
    }
    return true;
}

unsigned programs_needed(const Programs *programs, const SceneDef *scene) {
    const ProgramOptions *options = &programs->options;
    const unsigned uses = pipelines_needed(scene, options->quality, options->cutout);
    const bool has_seasons =
        feature_is_in(options->features | features_needed(scene), FEATURE_SEASONS);
    return uses | (has_seasons && uses & USE_TREES ? USE_SEASONAL_TREES : 0) |
           (options->still ? USE_STILL : 0);
}

bool programs_compile(Programs *programs, unsigned uses, weald_error *error) {
    if ((uses & ~programs->uses) == 0) {
        return true;
    }
    const bool ready =
        programs_start(programs, uses, error) && programs_finish(programs, uses, error);
    glReleaseShaderCompiler(); /* a hint; it comes back when it is needed */
    programs->uses |= ready ? uses : 0;
    return ready;
}

void programs_expect(Programs *programs, const SceneDef *scene) {
    programs->expected_uses |= programs_needed(programs, scene) | USE_ON_DEMAND;
    programs->expected_features |= features_needed(scene);
}

void programs_expect_like(Programs *programs, const Programs *other) {
    programs->expected_uses |= other->uses & ~(unsigned)USE_ON_DEMAND;
    programs->expected_features |= other->options.features;
}

bool programs_ready(Programs *programs, const SceneDef *scene, weald_error *error) {
    const unsigned uses =
        programs->uses | programs->expected_uses | programs_needed(programs, scene);
    const FeatureSet features =
        programs->options.features | programs->expected_features | features_needed(scene);
    if (features == programs->options.features) {
        return programs_compile(programs, uses, error);
    }
    Programs renewed = {.options = programs->options};
    renewed.options.features = features;
    if (!programs_compile(&renewed, uses, error)) {
        programs_release(&renewed);
        return false;
    }
    programs_release(programs);
    *programs = renewed;
    return true;
}

static void set_blend_mode(BlendMode blend, bool clears_alpha) {
    const bool blends = blend == BLEND_ALPHA || blend == BLEND_PREMULTIPLIED;
    gl_set_enabled(GL_SAMPLE_ALPHA_TO_COVERAGE, blend == BLEND_ALPHA_TO_COVERAGE);
    gl_set_enabled(GL_BLEND, blends || clears_alpha);
    glDepthMask(blend != BLEND_ALPHA);
    if (blends) {
        /* What is blended over a pixel also covers that share of its ambient occlusion. */
        glBlendFuncSeparate(blend == BLEND_ALPHA ? GL_SRC_ALPHA : GL_ONE, GL_ONE_MINUS_SRC_ALPHA,
                            GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    } else if (clears_alpha) {
        glBlendFuncSeparate(GL_ONE, GL_ZERO, GL_ZERO, GL_ZERO);
    }
}

/* A caster's near side is pushed back, so as not to shade itself. A far side need not be. */
static void set_shadow_bias(const PipelineDesc *desc) {
    const float slope_bias = 1.5f; /* texels' worth of a caster's own slope */
    gl_set_enabled(GL_POLYGON_OFFSET_FILL,
                   desc->target == INTO_SHADOW_MAP && desc->culled != GL_FRONT);
    glPolygonOffset(slope_bias, 1.0f);
}

const Program *programs_use(const Programs *programs, ProgramId id) {
    const PipelineDesc *desc = pipeline_desc(id);
    glUseProgram(programs->all[id].name);
    gl_set_enabled(GL_DEPTH_TEST, desc->target <= INTO_SHADOW_MAP);
    gl_set_enabled(GL_CULL_FACE, desc->culled != 0);
    glCullFace(desc->culled == GL_FRONT ? GL_FRONT : GL_BACK);
    set_blend_mode(desc->blend, programs->options.cutout && desc->target == INTO_SCENE);
    set_shadow_bias(desc);
    if (programs->options.counts_fragments) {
        glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
    }
    return &programs->all[id];
}

void program_set_float(const Program *program, Uniform uniform, float value) {
    if (program->uniforms[uniform] >= 0) {
        glUniform1f(program->uniforms[uniform], value);
    }
}

void program_set_vec2(const Program *program, Uniform uniform, float x, float y) {
    glUniform2f(program->uniforms[uniform], x, y);
}

void program_set_vec3(const Program *program, Uniform uniform, Vec3 value) {
    glUniform3f(program->uniforms[uniform], value.x, value.y, value.z);
}

void programs_release(Programs *programs) {
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        delete_program(&programs->all[id]);
    }
}
