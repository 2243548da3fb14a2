#define _DEFAULT_SOURCE /* NOLINT: for madvise() */
#include "base/memory.h"

#include <string.h>
#include <sys/mman.h>

static void report_no_memory(size_t count, size_t size, weald_error *error) {
    const double megabytes = (double)count * (double)size / 1e6;
    error_set(error, "out of memory: could not get %.1f MB more", megabytes);
}

void *allocate(size_t count, size_t size, weald_error *error) {
    void *memory = calloc(count > 0 ? count : 1, size);
    if (!memory) {
        report_no_memory(count, size, error);
    }
    return memory;
}

void *allocate_dense(size_t count, size_t size, weald_error *error) {
    uint8_t *memory = allocate(count, size, error);
#ifdef MADV_POPULATE_WRITE
    const size_t step = 65536; /* a whole number of pages, of any size that is in use */
    const size_t skipped = -(uintptr_t)memory % step;
    if (memory && count * size >= skipped + step) {
        madvise(memory + skipped, (count * size - skipped) / step * step, MADV_POPULATE_WRITE);
    }
#endif
    return memory;
}

char *allocate_text(const char *text, weald_error *error) {
    const size_t size = strlen(text) + 1;
    char *copy = allocate(size, 1, error);
    return copy ? memcpy(copy, text, size) : NULL;
}

bool array_grow(void *items, size_t *capacity, size_t needed, size_t size, weald_error *error) {
    const size_t doubled = *capacity * 2;
    const size_t wanted = needed > doubled ? needed : doubled;
    void *old = NULL;
    memcpy(&old, items, sizeof old);
    void *grown = wanted <= SIZE_MAX / size ? realloc(old, wanted * size) : NULL;
    if (!grown) {
        report_no_memory(wanted, size, error);
        return false;
    }
    memcpy(items, &grown, sizeof grown);
    *capacity = wanted;
    return true;
}

void array_shrink(void *items, size_t *capacity, size_t count, size_t size) {
    const size_t kept = count > 0 ? count : 1;
    void *old = NULL;
    memcpy(&old, items, sizeof old);
    void *shrunk = kept < *capacity ? realloc(old, kept * size) : NULL;
    if (shrunk) {
        memcpy(items, &shrunk, sizeof shrunk);
        *capacity = kept;
    }
}

bool bytes_append(Bytes *bytes, const void *data, size_t size, weald_error *error) {
    if (size == 0) {
        return true;
    }
    if (!ARRAY_RESERVE(bytes, bytes->count + size, error)) {
        return false;
    }
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += size;
    return true;
}

static bool write_to_bytes(void *user, const void *data, size_t size, weald_error *error) {
    return bytes_append(user, data, size, error);
}

weald_sink bytes_sink(Bytes *bytes) {
    return (weald_sink){.write = write_to_bytes, .user = bytes};
}
