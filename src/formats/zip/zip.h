/* Streams a ZIP file whose entries are stored as they are, and carry no real date. */
#pragma once

#include "base/memory.h"

/* Start with only `sink` set. */
typedef struct Zip {
    const weald_sink *sink;
    Bytes directory;
    size_t entries;
    uint64_t size; /* bytes so far */
} Zip;

bool zip_add(Zip *zip, const char *path, const Bytes *contents, weald_error *error);
bool zip_finish(Zip *zip, weald_error *error);
void zip_release(Zip *zip);
