/* What the libFuzzer targets share. Each aborts where a promise of the library is broken. */
#pragma once

#include <stdio.h>

#include "base/memory.h"

/* libFuzzer calls this with each input. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(promise)                                                                           \
    ((promise) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #promise), abort()))

/* Opens `name` through a host in which every path gives the bytes of `file`, which must outlive
 * the source. Returns NULL if the library refuses it. */
weald_source *fuzz_open(const char *name, const weald_file *file);

/* What `weald show` would print. The caller frees its items. */
Bytes fuzz_show(const weald_source *source);

bool fuzz_same_bytes(const Bytes *a, const Bytes *b);
