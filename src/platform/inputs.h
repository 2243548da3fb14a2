/* Reads files for the library, and remembers which, so that no output replaces one. */
#pragma once

#include <sys/stat.h>

#include "base/memory.h"

typedef struct FileId {
    dev_t device;
    ino_t inode;
} FileId;

/* Starts as all zeros. */
typedef struct Inputs {
    ARRAY_OF(FileId) files;
} Inputs;

/* A host that reads from disk and prints notes on standard error. `inputs` must outlive its use. */
weald_host inputs_host(Inputs *inputs);

/* Whether the file has been read, under any name. */
bool inputs_include(const Inputs *inputs, const struct stat *file);

void inputs_release(Inputs *inputs);
