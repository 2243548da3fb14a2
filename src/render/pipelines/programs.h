/* Compiles the programs of pipelines.h. The GLSL is in files under shaders/, and may
 * `#include "name.glsl"`; a file is included only once in a shader. */
#pragma once

#include "render/pipelines/pipelines.h"

/* Where the uniform blocks of frame.glsl are bound. */
typedef enum BlockBinding {
    BLOCK_FRAME,
    BLOCK_VIEW,
} BlockBinding;

typedef struct Program {
    GLuint name;
    GLint material; /* the location of `uniform vec4 material`, which each draw may set */
    bool finished;
} Program;

typedef struct Programs {
    Program all[PROGRAM_COUNT]; /* all zeros for one that has not been needed */
    char common[512];           /* lines put before every shader */
    bool alone; /* the scene target's alpha starts at 1, and is to become 0 in each sample that is
                   drawn */
} Programs;

/* Starts compiling. The driver may work on while the caller does something else. */
bool program_start(Program *program, const ProgramDef *def, const char *common, weald_error *error);

/* Waits for the program, and binds its samplers and blocks. */
bool program_finish(Program *program, const ProgramDef *def, weald_error *error);

/* The same two steps, for those programs of a set of ProgramUse that have not had them yet.
 * Finish only those that have been started. */
bool programs_start(Programs *programs, unsigned uses, weald_error *error);
bool programs_finish(Programs *programs, unsigned uses, weald_error *error);

/* Makes it the current one, with the culling, mixing and depth test of its pipeline. */
const Program *programs_use(const Programs *programs, ProgramId id);

void programs_release(Programs *programs);
