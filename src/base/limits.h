/* The limits that both the library and its host keep. docs/limits.md lists them with the rest. */
#pragma once

#include "base/error.h"

#define MEGABYTE 1000000

bool file_check_size(const char *path, uint64_t bytes, weald_error *error);

bool model_check_counts(size_t vertices, size_t triangles, size_t parts, weald_error *error);
