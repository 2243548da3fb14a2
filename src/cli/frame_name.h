/* Numbers the files of a film. The user's pattern is never handed to printf. */
#pragma once

#include "base/error.h"

/* Fills in a pattern's one %d or %0Nd, where N is a digit. %% is a per cent sign. */
bool frame_name(const char *pattern, int frame, char *name, size_t capacity, weald_error *error);
