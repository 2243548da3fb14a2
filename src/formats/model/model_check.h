/* Looks a model file over before the host has it, since importers take memory for whatever a file
 * claims to hold, and misread some extensions without a word. */
#pragma once

#include "base/error.h"

/* Fills `format` and the flags from `file`. Fails if the file is of no known format, or
 * is past the limits. */
bool model_check(weald_import *import, weald_error *error);

/* Fails if a face has too many corners to be cut into triangles. */
bool model_check_face(size_t corners, weald_error *error);
