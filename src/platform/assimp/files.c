#include "platform/assimp/files.h"

#include <ctype.h>
#include <string.h>

#include "base/scalar.h"
#include "formats/marks.h"

#define HEX 16

typedef struct OpenFile {
    struct aiFile calls; /* first, so that Assimp's pointer to it is one to the whole */
    weald_file file;
    size_t position;
} OpenFile;

/* A glTF names its files by URI, where "%20" is a space. */
static void decode_escapes(char *text) {
    char *to = text;
    for (; *text; text++) {
        if (text[0] == '%' && isxdigit((unsigned char)text[1]) &&
            isxdigit((unsigned char)text[2])) {
            *to++ = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, HEX);
            text += 2;
        } else {
            *to++ = *text;
        }
    }
    *to = '\0';
}

static void release_held(HeldFile *held) {
    free(held->name);
    free(held->path);
    free(held->bytes.items);
}

/* Reads the file, unless its bytes are given. */
static bool hold(ImportFiles *files, const char *name, const weald_file *given,
                 weald_error *error) {
    const weald_import *import = files->import;
    HeldFile held = {.name = allocate_text(name, error), .path = allocate_text(name, error)};
    bool ok = held.name && held.path;
    if (ok && is_gltf(import->format)) {
        decode_escapes(held.path);
    }
    const weald_sink sink = bytes_sink(&held.bytes);
    ok = ok &&
         (given ? bytes_append(&held.bytes, given->bytes, given->size, error)
                : import->read(import->library, held.path, &sink, error)) &&
         ARRAY_PUSH(&files->held, held, error);
    if (!ok) {
        release_held(&held);
    }
    return ok;
}

bool import_files_add(ImportFiles *files, const char *name, weald_file file, weald_error *error) {
    return hold(files, name, &file, error);
}

bool import_files_read(ImportFiles *files, const char *name, weald_file *file, weald_error *error) {
    size_t index = 0;
    while (index < files->held.count && strcmp(files->held.items[index].name, name) != 0) {
        index++;
    }
    if (index == files->held.count && !hold(files, name, NULL, error)) {
        return false;
    }
    const HeldFile *held = &files->held.items[index];
    *file = (weald_file){held->bytes.items, held->bytes.count, held->path};
    return true;
}

static size_t read_items(struct aiFile *calls, char *items, size_t size, size_t count) {
    OpenFile *open = (OpenFile *)calls;
    count = size > 0 ? MIN(count, (open->file.size - open->position) / size) : 0;
    if (count > 0) {
        memcpy(items, (const char *)open->file.bytes + open->position, count * size);
        open->position += count * size;
    }
    return count;
}

static size_t tell_position(struct aiFile *calls) {
    return ((OpenFile *)calls)->position;
}

static size_t tell_size(struct aiFile *calls) {
    return ((OpenFile *)calls)->file.size;
}

static enum aiReturn seek(struct aiFile *calls, size_t offset, enum aiOrigin origin) {
    OpenFile *open = (OpenFile *)calls;
    const size_t starts[] = {
        [aiOrigin_SET] = 0, [aiOrigin_CUR] = open->position, [aiOrigin_END] = open->file.size};
    if (starts[origin] + offset > open->file.size) {
        return aiReturn_FAILURE;
    }
    open->position = starts[origin] + offset;
    return aiReturn_SUCCESS;
}

static struct aiFile *open_file(struct aiFileIO *system, const char *name, const char *mode) {
    (void)mode;
    ImportFiles *files = (ImportFiles *)(void *)system->UserData;
    weald_error error;
    weald_file file = files->model;
    const bool found =
        strcmp(name, files->model_name) == 0 || import_files_read(files, name, &file, &error);
    OpenFile *open = found ? allocate(1, sizeof *open, &error) : NULL;
    if (!open) {
        files->failure = *files->failure.message ? files->failure : error;
        return NULL;
    }
    open->calls = (struct aiFile){.ReadProc = read_items,
                                  .TellProc = tell_position,
                                  .FileSizeProc = tell_size,
                                  .SeekProc = seek};
    /* Assimp skips an MTL's first line if that is indented. */
    open->file = files->import->format == WEALD_MODEL_OBJ ? file_from_first_word(file) : file;
    return &open->calls;
}

static void close_file(struct aiFileIO *system, struct aiFile *calls) {
    (void)system;
    free(calls);
}

struct aiFileIO import_files_for_assimp(ImportFiles *files) {
    return (struct aiFileIO){open_file, close_file, (aiUserData)files};
}

void import_files_release(ImportFiles *files) {
    for (size_t i = 0; i < files->held.count; i++) {
        release_held(&files->held.items[i]);
    }
    free(files->held.items);
}
