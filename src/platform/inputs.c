#include "platform/inputs.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define CHUNK_BYTES 65536

static bool fail_to_read(const char *path, weald_error *error) {
    return FAIL(error, "cannot read %s: %s", path, strerror(errno));
}

static bool remember(Inputs *inputs, FILE *file, const char *path, weald_error *error) {
    struct stat status;
    if (fstat(fileno(file), &status) != 0) {
        return fail_to_read(path, error);
    }
    const FileId id = {.device = status.st_dev, .inode = status.st_ino};
    return ARRAY_PUSH(&inputs->files, id, error);
}

static bool copy_to_sink(FILE *file, const char *path, const weald_sink *sink, weald_error *error) {
    while (!feof(file)) {
        char chunk[CHUNK_BYTES];
        const size_t size = fread(chunk, 1, sizeof chunk, file);
        if (ferror(file)) {
            return fail_to_read(path, error);
        }
        if (size > 0 && !sink->write(sink->user, chunk, size, error)) {
            return false;
        }
    }
    return true;
}

static bool read_file(void *inputs, const char *path, const weald_sink *sink, weald_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fail_to_read(path, error);
    }
    const bool done = remember(inputs, file, path, error) && copy_to_sink(file, path, sink, error);
    fclose(file);
    return done;
}

static void print_note(void *inputs, const char *message) {
    (void)inputs;
    fprintf(stderr, "weald: note: %s\n", message);
}

weald_host inputs_host(Inputs *inputs) {
    return (weald_host){.read = read_file, .note = print_note, .user = inputs};
}

bool inputs_include(const Inputs *inputs, const struct stat *file) {
    for (size_t i = 0; i < inputs->files.count; i++) {
        const FileId *id = &inputs->files.items[i];
        if (id->device == file->st_dev && id->inode == file->st_ino) {
            return true;
        }
    }
    return false;
}

void inputs_release(Inputs *inputs) {
    free(inputs->files.items);
    *inputs = (Inputs){0};
}
