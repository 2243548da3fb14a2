/* A host whose files are strings, and ways to open and inspect sources through it. */
#pragma once

#include <stdio.h>

#include "api/source.h"
#include "testing.h"

#define MOST_MEMORY_FILES 8

typedef struct MemoryFiles {
    struct {
        const char *path, *text;
    } files[MOST_MEMORY_FILES]; /* the first is the one that is opened */
    char notes[2048];
    weald_error error;
} MemoryFiles;

static inline bool read_memory_file(void *user, const char *path, const weald_sink *sink,
                                    weald_error *error) {
    const MemoryFiles *disk = user;
    for (size_t i = 0; i < MOST_MEMORY_FILES && disk->files[i].path; i++) {
        if (strcmp(disk->files[i].path, path) == 0) {
            return sink->write(sink->user, disk->files[i].text, strlen(disk->files[i].text), error);
        }
    }
    return FAIL(error, "cannot read %s", path);
}

static inline void keep_note(void *user, const char *message) {
    MemoryFiles *disk = user;
    const size_t used = strlen(disk->notes);
    snprintf(disk->notes + used, sizeof disk->notes - used, "%s\n", message);
}

static inline weald_source *try_source(MemoryFiles *disk) {
    const weald_host host = {.read = read_memory_file, .note = keep_note, .user = disk};
    return weald_source_open(disk->files[0].path, &host, &disk->error);
}

static inline weald_source *open_source(MemoryFiles *disk) {
    weald_source *source = try_source(disk);
    if (!source) {
        fail_msg("%s", disk->error.message);
        abort(); /* fail_msg does not return, but is not marked so */
    }
    return source;
}

static inline void must_set(weald_source *source, const char *assignment) {
    weald_error error;
    if (!weald_source_set(source, assignment, &error)) {
        fail_msg("%s", error.message);
    }
}

/* Ends the bytes with a zero, and hands them over as text to free. */
static inline char *as_text(Bytes *bytes) {
    weald_error error;
    assert_true(bytes_append(bytes, "", 1, &error));
    return (char *)bytes->items;
}

static inline char *shown(const weald_source *source) {
    Bytes bytes = {0};
    const weald_sink sink = bytes_sink(&bytes);
    weald_error error;
    assert_true(weald_source_write(source, &sink, &error));
    return as_text(&bytes);
}
