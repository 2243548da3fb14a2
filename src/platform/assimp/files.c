#include "platform/assimp/files.h"

#include <string.h>

#include "base/scalar.h"

typedef struct OpenFile {
    struct aiFile calls; /* first, so that Assimp's pointer to it is one to the whole */
    weald_file file;
    size_t position;
} OpenFile;

bool import_files_read(ImportFiles *files, const char *name, weald_file *file, weald_error *error) {
    for (size_t i = 0; i < files->held.count; i++) {
        const HeldFile *held = &files->held.items[i];
        if (strcmp(held->name, name) == 0) {
            *file = (weald_file){held->bytes.items, held->bytes.count};
            return true;
        }
    }
    HeldFile held = {.name = allocate(strlen(name) + 1, 1, error)};
    const weald_sink sink = bytes_sink(&held.bytes);
    if (!held.name || !files->import->read(files->import->library, name, &sink, error) ||
        !ARRAY_PUSH(&files->held, held, error)) {
        free(held.name);
        free(held.bytes.items);
        return false;
    }
    memcpy(held.name, name, strlen(name) + 1);
    *file = (weald_file){held.bytes.items, held.bytes.count};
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
    weald_file file = files->import->file;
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
    open->file = file;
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
        free(files->held.items[i].name);
        free(files->held.items[i].bytes.items);
    }
    free(files->held.items);
}
