/* Numbers that are worked on side by side, as SSE, NEON and WebAssembly's SIMD can. The usual
 * operators act on each lane, and round as they do for one number, so results keep their bits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A Float4 may lie wherever four floats do. */
typedef float Float4 __attribute__((vector_size(16), aligned(4)));
typedef double Double2 __attribute__((vector_size(16)));
typedef int32_t Int4 __attribute__((vector_size(16)));
typedef uint32_t Uint4 __attribute__((vector_size(16)));

/* A comparison gives a mask: -1 in each lane where it holds, and 0 in the others. */
static inline Float4 lanes_choose(Int4 mask, Float4 where_set, Float4 elsewhere) {
    return (Float4)((mask & (Int4)where_set) | (~mask & (Int4)elsewhere));
}

static inline Float4 lanes_min(Float4 a, Float4 b) {
    return lanes_choose(a < b, a, b);
}

static inline Float4 lanes_max(Float4 a, Float4 b) {
    return lanes_choose(a > b, a, b);
}

static inline bool lanes_any(Int4 mask) {
    typedef uint64_t Halves __attribute__((vector_size(16)));
    return (((Halves)mask)[0] | ((Halves)mask)[1]) != 0;
}
