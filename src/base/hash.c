#include "base/hash.h"

#include <string.h>

uint32_t hash_text(uint32_t seed, const char *text) {
    for (; *text; text++) {
        seed = hash_mix(seed, (uint8_t)*text);
    }
    return seed;
}

uint32_t hash_seed(double seed) {
    const double without_negative_zero = seed + 0.0;
    uint64_t bits = 0;
    memcpy(&bits, &without_negative_zero, sizeof bits);
    return hash_mix(hash_u32((uint32_t)(bits >> 32)), (uint32_t)bits);
}

uint64_t digest_bytes(uint64_t digest, const void *bytes, size_t size) {
    const uint64_t fnv_prime = 0x100000001b3u;
    for (size_t i = 0; i < size; i++) {
        digest = (digest ^ ((const uint8_t *)bytes)[i]) * fnv_prime;
    }
    return digest;
}

uint32_t crc32_of(const uint8_t *bytes, size_t size) {
    const uint32_t polynomial = 0xedb88320u;
    uint32_t table[UINT8_MAX + 1];
    for (uint32_t i = 0; i <= UINT8_MAX; i++) {
        table[i] = i;
        for (int bit = 0; bit < 8; bit++) {
            table[i] = (table[i] >> 1) ^ (table[i] & 1u ? polynomial : 0u);
        }
    }
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc = (crc >> 8) ^ table[(crc ^ bytes[i]) & UINT8_MAX];
    }
    return ~crc;
}
