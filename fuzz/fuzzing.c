#include "fuzzing.h"

#include <string.h>

static bool read_input(void *user, const char *path, const weald_sink *sink, weald_error *error) {
    (void)path;
    const weald_file *file = user;
    return sink->write(sink->user, file->bytes, file->size, error);
}

weald_source *fuzz_open(const char *name, const weald_file *file) {
    const weald_host host = {.read = read_input, .user = (void *)file};
    weald_error error = {0};
    weald_source *source = weald_source_open(name, &host, &error);
    REQUIRE(source || *error.message);
    return source;
}

Bytes fuzz_show(const weald_source *source) {
    Bytes text = {0};
    const weald_sink sink = bytes_sink(&text);
    weald_error error;
    REQUIRE(weald_source_write(source, &sink, &error));
    return text;
}

bool fuzz_same_bytes(const Bytes *a, const Bytes *b) {
    return a->count == b->count && memcmp(a->items, b->items, a->count) == 0;
}
