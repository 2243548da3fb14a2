/* In a module that is linked for size, Emscripten's memcpy() and memset() go a byte at a time, and
 * take a seventh of the time in which a world grows. These take their places. */
#include <stddef.h>
#include <stdint.h>

typedef uint8_t Block __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint32_t Word __attribute__((aligned(1), may_alias));

void *memcpy(void *restrict to, const void *restrict from, size_t size) {
    uint8_t *out = to;
    const uint8_t *in = from;
    size_t done = 0;
    for (; size - done >= sizeof(Block); done += sizeof(Block)) {
        *(Block *)(out + done) = *(const Block *)(in + done);
    }
    for (; size - done >= sizeof(Word); done += sizeof(Word)) {
        *(Word *)(out + done) = *(const Word *)(in + done);
    }
    for (; done < size; done++) {
        out[done] = in[done];
    }
    return to;
}

void *memset(void *to, int value, size_t size) {
    uint8_t *out = to;
    const Block block = (Block){0} + (uint8_t)value;
    size_t done = 0;
    for (; size - done >= sizeof block; done += sizeof block) {
        *(Block *)(out + done) = block;
    }
    for (; done < size; done++) {
        out[done] = (uint8_t)value;
    }
    return to;
}
