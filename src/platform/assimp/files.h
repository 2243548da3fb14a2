/* The files of one import. Assimp never sees the disk: it asks here, and the library reads. */
#pragma once

#include <assimp/cfileio.h>

#include "base/memory.h"

typedef struct HeldFile {
    char *name; /* as the model writes it */
    char *path; /* the same, without escapes */
    Bytes bytes;
} HeldFile;

typedef struct ImportFiles {
    const weald_import *import;
    const char *model_name; /* what Assimp is told that the model is called */
    weald_file model;       /* and what it is given by that name */
    ARRAY_OF(HeldFile) held;
    weald_error failure; /* of the first read that failed; empty if none has */
} ImportFiles;

static inline bool is_gltf(weald_model_format format) {
    return format == WEALD_MODEL_GLB || format == WEALD_MODEL_GLTF;
}

/* Reads a file that the model names, once. Its bytes last until the files are released. */
bool import_files_read(ImportFiles *files, const char *name, weald_file *file, weald_error *error);

/* Holds a copy of some bytes, as if they were a file that had been read. */
bool import_files_add(ImportFiles *files, const char *name, weald_file file, weald_error *error);

struct aiFileIO import_files_for_assimp(ImportFiles *files);

void import_files_release(ImportFiles *files);
