/* Writes a zlib stream (RFC 1950 and 1951), quickly, and with the same bytes on every machine. */
#pragma once

#include "base/memory.h"

/* Starts as all zeros, but for `file`. */
typedef struct Deflater {
    Bytes *file;
    bool has_begun;
    uint64_t pending; /* bits that do not yet fill a byte */
    unsigned pending_count;
    uint32_t byte_sum, running_sum; /* for Adler-32 */
    ARRAY_OF(uint32_t) tokens;
} Deflater;

/* Appends a block, which has codes of its own, and repeats nothing from those before it. A few
 * hundred kilobytes is a good size. */
bool deflate_block(Deflater *deflater, const uint8_t *bytes, size_t size, bool is_last,
                   weald_error *error);

void deflate_release(Deflater *deflater);
