/* EZ-Tree's random numbers: Marsaglia's multiply-with-carry, in JavaScript's signed arithmetic.
 * One stream feeds a whole tree, so the order of draws is part of the growth rule. */
#pragma once

#include "base/scalar.h"

#define EZ_RANDOM_PERIOD 4294967296.0 /* 2^32 */

typedef struct EzRandom {
    int32_t w, z;
} EzRandom;

/* What JavaScript's bit operators make of a number: truncated, then wrapped. */
static inline int32_t ez_wrap(double number) {
    return (int32_t)(uint32_t)wrap(trunc(number), EZ_RANDOM_PERIOD);
}

static inline EzRandom ez_random_start(double seed) {
    return (EzRandom){.w = ez_wrap(123456789.0 + seed), .z = ez_wrap(987654321.0 - seed)};
}

static inline int32_t ez_carry(int32_t state, uint32_t multiplier) {
    return (int32_t)(multiplier * ((uint32_t)state & 0xffffu) + (uint32_t)(state >> 16));
}

/* In [0, 1). */
static inline double ez_draw(EzRandom *random) {
    random->z = ez_carry(random->z, 36969);
    random->w = ez_carry(random->w, 18000);
    const uint32_t bits = ((uint32_t)random->z << 16) + ((uint32_t)random->w & 0xffffu);
    return bits / EZ_RANDOM_PERIOD;
}

/* In [-1, 1). */
static inline double ez_draw_signed(EzRandom *random) {
    return 2.0 * ez_draw(random) - 1.0;
}
