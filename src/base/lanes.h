/* Numbers that are worked on side by side, as SSE, NEON and WebAssembly's SIMD can. The usual
 * operators act on each lane, and round as they do for one number, so results keep their bits. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#ifdef __SSE__
#include <emmintrin.h>
#endif

#define LANES 4

/* Marks a function whose loops gain from AVX2. It is compiled both with and without, along with all
 * that it calls in its file, and the loader picks one. Both give the same bits. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WIDE_LANES __attribute__((target_clones("avx2", "default"), flatten))
#else
#define WIDE_LANES
#endif

/* A Float4 may lie wherever four floats do. */
typedef float Float4 __attribute__((vector_size(16), aligned(4)));
typedef double Double2 __attribute__((vector_size(16)));
/* Two registers without AVX, so it is not passed by value, nor compared. */
typedef double Double4 __attribute__((vector_size(32), aligned(8)));
typedef int32_t Int4 __attribute__((vector_size(16)));
typedef uint32_t Uint4 __attribute__((vector_size(16)));

/* A comparison gives a mask: -1 in each lane where it holds, and 0 in the others. */
static inline Float4 lanes_choose(Int4 mask, Float4 where_set, Float4 elsewhere) {
    return (Float4)((mask & (Int4)where_set) | (~mask & (Int4)elsewhere));
}

static inline Float4 lanes_min(Float4 a, Float4 b) {
#ifdef __SSE__
    return _mm_min_ps(a, b); /* which GCC does not find for itself */
#elif defined(__wasm_simd128__)
    return __builtin_wasm_pmin_f32x4(b, a);
#else
    return lanes_choose(a < b, a, b);
#endif
}

static inline Float4 lanes_max(Float4 a, Float4 b) {
#ifdef __SSE__
    return _mm_max_ps(a, b);
#elif defined(__wasm_simd128__)
    return __builtin_wasm_pmax_f32x4(b, a);
#else
    return lanes_choose(a > b, a, b);
#endif
}

static inline Double2 pair_min(Double2 a, Double2 b) {
#ifdef __SSE2__
    return _mm_min_pd(a, b);
#else
    return (Double2)lanes_choose((Int4)(a < b), (Float4)a, (Float4)b);
#endif
}

static inline Double2 pair_max(Double2 a, Double2 b) {
#ifdef __SSE2__
    return _mm_max_pd(a, b);
#else
    return (Double2)lanes_choose((Int4)(a > b), (Float4)a, (Float4)b);
#endif
}

static inline void lanes_transpose(Float4 rows[4]) {
    const Float4 upper_left = {rows[0][0], rows[1][0], rows[0][1], rows[1][1]};
    const Float4 upper_right = {rows[0][2], rows[1][2], rows[0][3], rows[1][3]};
    const Float4 lower_left = {rows[2][0], rows[3][0], rows[2][1], rows[3][1]};
    const Float4 lower_right = {rows[2][2], rows[3][2], rows[2][3], rows[3][3]};
    rows[0] = (Float4){upper_left[0], upper_left[1], lower_left[0], lower_left[1]};
    rows[1] = (Float4){upper_left[2], upper_left[3], lower_left[2], lower_left[3]};
    rows[2] = (Float4){upper_right[0], upper_right[1], lower_right[0], lower_right[1]};
    rows[3] = (Float4){upper_right[2], upper_right[3], lower_right[2], lower_right[3]};
}

static inline Float4 lanes_of(float x) {
    return (Float4){x, x, x, x};
}

static inline Float4 lanes_abs(Float4 x) {
    return (Float4)((Int4)x & INT32_MAX);
}

static inline Float4 lanes_sqrt(Float4 x) {
#ifdef __wasm_simd128__
    return __builtin_wasm_sqrt_f32x4(x);
#elif defined(__SSE__)
    return _mm_sqrt_ps(x);
#else
    return (Float4){sqrtf(x[0]), sqrtf(x[1]), sqrtf(x[2]), sqrtf(x[3])};
#endif
}

static inline Float4 lanes_lerp(Float4 a, Float4 b, Float4 t) {
    return a + (b - a) * t;
}

/* Rounds toward 0. */
static inline Int4 lanes_to_int(Float4 x) {
    return __builtin_convertvector(x, Int4);
}

static inline Float4 lanes_from_int(Int4 x) {
    return __builtin_convertvector(x, Float4);
}

/* For numbers that an Int4 can hold. WebAssembly's conversion must also deal with those that it
 * cannot, which is slow. Adding 0 turns -0 into the 0 that a conversion gives. */
static inline Float4 lanes_trunc(Float4 x) {
#ifdef __wasm_simd128__
    return __builtin_wasm_trunc_f32x4(x) + 0.0f;
#else
    return lanes_from_int(lanes_to_int(x));
#endif
}

/* As lanes_to_int() for whole numbers from 0 to 255, but quicker in WebAssembly. The sum's lowest
 * bit is worth 1. */
static inline Int4 lanes_to_bytes(Float4 x) {
    return (Int4)(x + 0x1p23f) & UINT8_MAX;
}

static inline bool lanes_any(Int4 mask) {
#ifdef __wasm_simd128__
    return __builtin_wasm_bitmask_i32x4(mask) != 0;
#else
    typedef uint64_t Halves __attribute__((vector_size(16)));
    return (((Halves)mask)[0] | ((Halves)mask)[1]) != 0;
#endif
}
