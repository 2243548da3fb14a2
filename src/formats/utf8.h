/* Writes Unicode code points as UTF-8. */
#pragma once

#include <stdint.h>

#define UTF8_MOST_BYTES 4 /* for one code point */

/* Returns the end of what it wrote. */
static inline char *utf8_put(char *out, uint32_t code) {
    static const uint8_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(lead[more] | code >> (6 * more));
    for (int i = more - 1; i >= 0; i--) {
        *out++ = (char)(0x80 | (code >> (6 * i) & 0x3f));
    }
    return out;
}
