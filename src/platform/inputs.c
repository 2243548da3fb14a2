#include "platform/inputs.h"

#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "platform/assimp/import.h"
#include "platform/decoders/decoders.h"

static struct stat status_at(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

static bool remember(Inputs *inputs, const char *path, weald_error *error) {
    const Input input = {allocate_text(path, error), status_at(path)};
    if (!input.path || !ARRAY_PUSH(&inputs->files, input, error)) {
        free(input.path);
        return false;
    }
    return true;
}

static bool read_file(void *inputs, const char *path, const weald_sink *sink, weald_error *error) {
    const weald_host disk = weald_disk_host();
    return remember(inputs, path, error) &&
           file_check_size(path, (uint64_t)status_at(path).st_size, error) &&
           disk.read(disk.user, path, sink, error);
}

/* Prints a note, unless it has been printed already, and keeps it for the report. */
static void print_note(void *user, const char *message) {
    Inputs *inputs = user;
    for (size_t at = 0; at < inputs->notes.count;) {
        const char *earlier = (const char *)inputs->notes.items + at;
        if (strcmp(earlier, message) == 0) {
            return;
        }
        at += strlen(earlier) + 1;
    }
    fprintf(stderr, "weald: note: %s\n", message);
    weald_error ignored; /* without memory it is only left out of the report */
    bytes_append(&inputs->notes, message, strlen(message) + 1, &ignored);
}

static bool import_model(void *inputs, const weald_import *import, weald_error *error) {
#ifdef WEALD_HAS_ASSIMP
    return assimp_import(import, &(weald_host){.note = print_note, .user = inputs}, error);
#else
    (void)inputs;
    (void)import;
    return FAIL(error,
                "this Weald was built without Assimp, so it reads no glTF, FBX or OBJ; install "
                "libassimp-dev and build it again");
#endif
}

weald_host inputs_host(Inputs *inputs) {
    return (weald_host){.read = read_file,
                        .note = print_note,
                        .import_model = import_model,
                        .decode = decoders_decode,
                        .reproject = decoders_reproject,
                        .user = inputs};
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool inputs_include(const Inputs *inputs, const struct stat *file) {
    for (size_t i = 0; i < inputs->files.count; i++) {
        if (same_file(&inputs->files.items[i].status, file)) {
            return true;
        }
    }
    return false;
}

/* The time of last change is one that no editor can set back. A pipe can be read only once. */
static bool has_changed(const Input *input) {
    const struct stat *then = &input->status;
    const struct stat now = status_at(input->path);
    const bool same = same_file(then, &now) && then->st_size == now.st_size &&
                      then->st_ctim.tv_sec == now.st_ctim.tv_sec &&
                      then->st_ctim.tv_nsec == now.st_ctim.tv_nsec;
    return !same && (S_ISREG(then->st_mode) || S_ISREG(now.st_mode));
}

bool inputs_have_changed(const Inputs *inputs) {
    for (size_t i = 0; i < inputs->files.count; i++) {
        if (has_changed(&inputs->files.items[i])) {
            return true;
        }
    }
    return false;
}

void inputs_release(Inputs *inputs) {
    for (size_t i = 0; i < inputs->files.count; i++) {
        free(inputs->files.items[i].path);
    }
    free(inputs->files.items);
    free(inputs->notes.items);
    *inputs = (Inputs){0};
}
