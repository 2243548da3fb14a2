/* The files of addons/, which the build compiles into the program. */
#pragma once

#include <stddef.h>

typedef struct AddonFile {
    const char *path; /* within addons/, as "godot/plugin.cfg" */
    const unsigned char *bytes;
    size_t size;
} AddonFile;

/* In order of their paths. The last has none. */
extern const AddonFile addon_files[];
