/* Looks a model file over before Assimp has it, since Assimp takes memory for whatever a file
 * claims to hold, and misreads some extensions without a word. */
#pragma once

#include "base/error.h"

typedef enum ModelFormat {
    FORMAT_GLB,
    FORMAT_GLTF,
    FORMAT_OBJ,
} ModelFormat;

typedef struct ModelSurvey {
    ModelFormat format;
    bool has_byte_uvs, has_short_uvs; /* a glTF may hold UVs as whole numbers */
} ModelSurvey;

/* Finds the format, and fails if the file is of none, or is past the limits. */
bool format_check(const weald_import *import, ModelSurvey *survey, weald_error *error);
