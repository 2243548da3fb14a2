/* Every shader program. The GLSL is in files under shaders/, and may `#include "name.glsl"`;
 * a file is included only once in a shader. */
#pragma once

#include "render/gl.h"

typedef enum ProgramId {
    PROGRAM_GROUND_TURF,
    PROGRAM_GROUND_FLOOR,
    PROGRAM_GROUND_FULL,
    PROGRAM_GROUND_FAR,
    PROGRAM_GROUND_PER_VERTEX,
    PROGRAM_GROUND_DEEP,
    PROGRAM_GROUND_SHADOW,
    PROGRAM_GRASS,
    PROGRAM_BARK,
    PROGRAM_LEAVES,
    PROGRAM_BARK_SHADOW,
    PROGRAM_LEAVES_SHADOW,
    PROGRAM_BARK_BAKE,
    PROGRAM_LEAVES_BAKE,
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
    PROGRAM_SKY,
    PROGRAM_CLOUD_DOME,
    PROGRAM_POLLEN,
    PROGRAM_SHAFTS,
    PROGRAM_BLOOM_FIRST,
    PROGRAM_BLOOM_BLUR,
    PROGRAM_BLOOM_LAST,
    PROGRAM_PICTURE,
    PROGRAM_COUNT,
} ProgramId;

/* Where the uniform blocks of frame.glsl are bound. */
typedef enum BlockBinding {
    BLOCK_FRAME,
    BLOCK_LENS,
} BlockBinding;

typedef struct ProgramDef {
    const char *vertex, *fragment; /* file names */
    const char *defines;           /* lines put before both, after VERTEX or FRAGMENT is defined */
} ProgramDef;

typedef struct Program {
    GLuint name;
    GLint material; /* the location of `uniform vec4 material`, which each draw may set */
    bool finished;
} Program;

/* What a scene must hold to need a program. */
typedef enum ProgramUse {
    USE_ALWAYS = 1 << 0,
    USE_SCENERY = 1 << 1, /* anything but a tree alone */
    USE_WATER = 1 << 2,
    USE_TREES = 1 << 3,
    USE_HERBS = 1 << 4,
    USE_STONES = 1 << 5,
    USE_MODELS = 1 << 6,
    USE_POLLEN = 1 << 7,
    USE_SHAFTS = 1 << 8,
    USE_DEEP_WATER = 1 << 9,
} ProgramUse;

typedef struct Programs {
    Program all[PROGRAM_COUNT]; /* all zeros for one that has not been needed */
    char common[128];           /* lines put before every shader */
} Programs;

/* Starts compiling. The driver may work on while the caller does something else. */
bool program_start(Program *program, const ProgramDef *def, const char *common, weald_error *error);

/* Waits for the program, and binds its samplers and blocks. */
bool program_finish(Program *program, const ProgramDef *def, weald_error *error);

/* The same two steps, for those programs of a set of ProgramUse that have not had them yet.
 * Finish only those that have been started. */
bool programs_start(Programs *programs, unsigned uses, weald_error *error);
bool programs_finish(Programs *programs, unsigned uses, weald_error *error);

void programs_release(Programs *programs);
