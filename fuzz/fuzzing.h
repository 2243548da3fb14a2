/* What the libFuzzer targets share. Each aborts where a promise of the library is broken. */
#pragma once

#include <stdio.h>

#include "base/memory.h"

/* libFuzzer calls this with each input. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(promise)                                                                           \
    ((promise) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #promise), abort()))

/* Writes the weald_file that `file` points to, whatever the path. */
bool fuzz_read(void *file, const char *path, const weald_sink *sink, weald_error *error);

/* Opens `name` through a host in which every path gives the bytes of `file`, which must outlive
 * the source. Returns NULL if the library refuses it. */
weald_source *fuzz_open(const char *name, const weald_file *file);

/* Opens a scene that has only the default settings, and makes one assignment in which every path
 * gives the bytes of `file`. Returns NULL if the library refuses that. */
weald_source *fuzz_scene_with(const char *assignment, const weald_file *file);

/* What `weald show` would print; empty if the library refuses to. The caller frees its items. */
Bytes fuzz_show(const weald_source *source);

/* Whatever a source shows as must open, show as the same, and be the same scene. */
void fuzz_check_shown(const weald_source *source);

/* Exports the plants near the origin as CSV. `only` is as in weald_export_def. */
void fuzz_export_patch(const weald_source *source, const char *only);
