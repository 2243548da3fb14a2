/* Reads files for the library, and remembers which, so that no output replaces one, and a
 * window can tell when one is saved. */
#pragma once

#include <sys/stat.h>

#include "base/memory.h"

typedef struct Input {
    char *path;
    struct stat status; /* from just before it was read; all zeros if it was not there */
} Input;

/* Starts as all zeros. */
typedef struct Inputs {
    ARRAY_OF(Input) files;
    Bytes notes; /* that have been printed, each ending with a zero */
} Inputs;

/* A host that reads from disk and prints notes on standard error. `inputs` must outlive its use. */
weald_host inputs_host(Inputs *inputs);

/* Whether the file has been read, under any name. */
bool inputs_include(const Inputs *inputs, const struct stat *file);

/* Whether any file that was asked for has since been written, replaced, removed or made. */
bool inputs_have_changed(const Inputs *inputs);

/* Leaves it as it started. */
void inputs_release(Inputs *inputs);
