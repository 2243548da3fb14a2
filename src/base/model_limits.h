/* The limits on a user's model, which both the library and its importer keep. */
#pragma once

#include "base/error.h"

bool model_check_counts(size_t vertices, size_t triangles, size_t parts, weald_error *error);
