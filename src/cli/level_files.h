/* The files X_LOD1.glb and so on, which lie beside an export's X.glb. */
#pragma once

#include <limits.h>

#include "platform/inputs.h"

/* By level. The first is the output itself. */
typedef struct LevelFiles {
    char paths[WEALD_MAX_GLB_FILES][PATH_MAX];
} LevelFiles;

bool level_files_name(LevelFiles *files, const char *output, weald_error *error);

/* For the levels from `first` on, which this export has not written. Removes those that an earlier
 * export left, and leaves any other file. Says which on standard error. */
void level_files_remove_stale(const LevelFiles *files, size_t first, const Inputs *inputs);
