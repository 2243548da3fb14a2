#include "render/pipelines/programs.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/embedded.h"
#include "base/memory.h"

extern const EmbeddedFile shader_files[];

static const char *const sampler_names[UNIT_COUNT] = {
    [UNIT_COLOR] = "color_map",
    [UNIT_NORMAL] = "normal_map",
    [UNIT_DATA] = "records",
    [UNIT_SHADOW] = "shadow_map",
    [UNIT_WIND] = "wind_map",
    [UNIT_SKY] = "sky_map",
    [UNIT_NOISE] = "noise_map",
    [UNIT_SHARP_NOISE] = "sharp_noise_map",
    [UNIT_SCENE] = "scene_map",
    [UNIT_IMPOSTOR_COLOR] = "impostor_color",
    [UNIT_IMPOSTOR_SHAPE] = "impostor_shape",
    [UNIT_IMPOSTOR_OUTLINES] = "impostor_outlines",
    [UNIT_RIPPLES] = "ripple_map",
    [UNIT_SHARP_RIPPLES] = "sharp_ripple_map",
    [UNIT_GROUND_TEXTURES] = "ground_textures",
    [UNIT_GRASS_MASK] = "grass_mask",
};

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
        char included[64] = "";
        sscanf(line, "#include \"%63[^\"]", included);
        if (!bytes_append(&source->text, text, (size_t)(line - text), error) ||
            !append_file(source, included, error)) {
            return false;
        }
        text = line + strcspn(line, "\n");
    }
    return append_text(source, text, error);
}

static bool attach_shader(GLuint program, GLenum stage, const ProgramDef *def, const char *common,
                          weald_error *error) {
    const char *file = stage == GL_VERTEX_SHADER ? def->vertex : def->fragment;
    const char *stage_name = stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "#define FRAGMENT\n";
    Source source = {0};
    const bool made =
        append_text(&source, preamble, error) && append_text(&source, stage_name, error) &&
        append_text(&source, common, error) && append_text(&source, def->defines, error) &&
        append_file(&source, file, error);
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

bool program_start(Program *program, const ProgramDef *def, const char *common,
                   weald_error *error) {
    program->name = glCreateProgram();
    if (!attach_shader(program->name, GL_VERTEX_SHADER, def, common, error) ||
        !attach_shader(program->name, GL_FRAGMENT_SHADER, def, common, error)) {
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
    bind_block(program->name, "RenderView", BLOCK_VIEW);
    program->material = glGetUniformLocation(program->name, "material");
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
            !program_start(program, &pipeline_desc(id)->def, programs->common, error)) {
            delete_program(program);
            return false;
        }
    }
    return true;
}

bool programs_finish(Programs *programs, unsigned uses, weald_error *error) {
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

static void set_blend_mode(BlendMode blend, bool clears_alpha) {
    const bool blends = blend == BLEND_ALPHA || blend == BLEND_PREMULTIPLIED;
    gl_set_enabled(GL_SAMPLE_ALPHA_TO_COVERAGE, blend == BLEND_ALPHA_TO_COVERAGE);
    gl_set_enabled(GL_BLEND, blends || clears_alpha);
    glDepthMask(blend != BLEND_ALPHA);
    if (blends) {
        glBlendFunc(blend == BLEND_ALPHA ? GL_SRC_ALPHA : GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    } else if (clears_alpha) {
        glBlendFuncSeparate(GL_ONE, GL_ZERO, GL_ZERO, GL_ZERO);
    }
}

const Program *programs_use(const Programs *programs, ProgramId id) {
    const PipelineDesc *desc = pipeline_desc(id);
    glUseProgram(programs->all[id].name);
    gl_set_enabled(GL_DEPTH_TEST, desc->target != INTO_TEXTURE && desc->target != INTO_PICTURE);
    gl_set_enabled(GL_CULL_FACE, desc->culled != 0);
    glCullFace(desc->culled == GL_FRONT ? GL_FRONT : GL_BACK);
    set_blend_mode(desc->blend, programs->alone && desc->target == INTO_SCENE);
    return &programs->all[id];
}

void programs_release(Programs *programs) {
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        delete_program(&programs->all[id]);
    }
}
