/* Looks a model file over before Assimp has it, since Assimp takes memory for whatever a file
 * claims to hold, and misreads some extensions without a word. */
#pragma once

#include "base/error.h"

typedef enum ModelFormat {
    FORMAT_GLB,
    FORMAT_GLTF,
    FORMAT_OBJ,
} ModelFormat;

/* Finds the format, and fails if the file is of none, or is past the limits. */
bool format_check(const weald_import *import, ModelFormat *format, weald_error *error);
