/* Integer hashes. Every random choice is a hash of the seed and a place or a name, so that it does
 * not depend on what was made before it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/lanes.h"

/* 2^32 divided by the golden ratio: adding it visits every value, well spread. */
#define HASH_GOLDEN 0x9e3779b9u

/* The shifts and multipliers are those of Chris Wellons's "lowbias32" search. */
static inline uint32_t hash_u32(uint32_t x) {
    x ^= x >> 16;
    x *= 0x7feb352du;
    x ^= x >> 15;
    x *= 0x846ca68bu;
    return x ^ (x >> 16);
}

/* The same for four at once. */
static inline Uint4 hash_lanes(Uint4 x) {
    x ^= x >> 16;
    x *= 0x7feb352du;
    x ^= x >> 15;
    x *= 0x846ca68bu;
    return x ^ (x >> 16);
}

static inline uint32_t hash_mix(uint32_t seed, uint32_t value) {
    return hash_u32(seed + HASH_GOLDEN * (value + 1u));
}

static inline uint32_t hash_cell(uint32_t seed, int32_t x, int32_t z) {
    return hash_mix(hash_mix(seed, (uint32_t)x), (uint32_t)z);
}

/* A hash as a number in [0, 1). It has 24 bits, so it stays below 1 as a float. */
static inline double hash_unit(uint32_t hash) {
    return (double)(hash >> 8) * (1.0 / (1 << 24));
}

uint32_t hash_text(uint32_t seed, const char *text);

/* Folds a seed as users write it, which may be huge, negative or fractional, into 32 bits. */
uint32_t hash_seed(double seed);

#define DIGEST_START 0xcbf29ce484222325u

/* 64-bit FNV-1a, for comparing large results. Begin with DIGEST_START. */
uint64_t digest_bytes(uint64_t digest, const void *bytes, size_t size);

/* Another digest, which is many times quicker for a picture or a mesh. */
uint64_t digest_bulk(uint64_t digest, const void *bytes, size_t size);

/* A short run of random numbers for one thing, such as a branch or a blade. Start it from a hash
 * of that thing. C leaves the order of a call's arguments and of an initialiser's values open, so
 * draw at most once in a statement. */
typedef struct Rng {
    uint32_t state;
} Rng;

static inline uint32_t rng_hash(Rng *rng) {
    rng->state += HASH_GOLDEN;
    return hash_u32(rng->state);
}

static inline double rng_unit(Rng *rng) {
    return hash_unit(rng_hash(rng));
}

static inline double rng_range(Rng *rng, double low, double high) {
    return low + (high - low) * rng_unit(rng);
}

/* The checksum that ZIP and PNG share. */
uint32_t crc32_of(const uint8_t *bytes, size_t size);
