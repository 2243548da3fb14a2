/* The one place where the library opens a file, and only for a caller who chooses this host. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "formats/decode/plain.h"

#define CHUNK_BYTES 65536

static bool fail_to_read(const char *path, weald_error *error) {
    return FAIL(error, "cannot read %s: %s", path, strerror(errno));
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

static bool read_file(void *user, const char *path, const weald_sink *sink, weald_error *error) {
    (void)user;
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fail_to_read(path, error);
    }
    const bool done = copy_to_sink(file, path, sink, error);
    fclose(file);
    return done;
}

weald_host weald_disk_host(void) {
    return (weald_host){.read = read_file, .decode = decode_plain};
}
