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

uint64_t digest_bulk(uint64_t digest, const void *bytes, size_t size) {
    const uint64_t golden = 0x9e3779b97f4a7c15u;
    /* Leading words of all ones leave the chains at 0, so only the size tells how many there are.
     */
    const uint64_t length = size;
    digest = digest_bytes(digest, &length, sizeof length);
    const uint8_t *at = bytes;
    uint64_t chains[4] = {0}; /* which do not wait for each other */
    for (; size >= sizeof chains; size -= sizeof chains) {
        for (size_t i = 0; i < sizeof chains / sizeof *chains; i++, at += sizeof *chains) {
            uint64_t word;
            memcpy(&word, at, sizeof word);
            const uint64_t mixed = (chains[i] + word + 1u) * golden;
            chains[i] = (mixed ^ mixed >> 32) * golden;
        }
    }
    return digest_bytes(digest_bytes(digest, chains, sizeof chains), at, size);
}

/* It takes a slice of bytes at a step: tables[n] is for a byte that has n more after it. */
uint32_t crc32_of(const uint8_t *bytes, size_t size) {
    enum {
        SLICE = 16
    };
    const uint32_t polynomial = 0xedb88320u;
    uint32_t tables[SLICE][UINT8_MAX + 1];
    for (uint32_t i = 0; i <= UINT8_MAX; i++) {
        tables[0][i] = i;
        for (int bit = 0; bit < 8; bit++) {
            tables[0][i] = (tables[0][i] >> 1) ^ (tables[0][i] & 1u ? polynomial : 0u);
        }
    }
    for (int n = 1; size >= SLICE && n < SLICE; n++) {
        for (int i = 0; i <= UINT8_MAX; i++) {
            tables[n][i] = (tables[n - 1][i] >> 8) ^ tables[0][tables[n - 1][i] & UINT8_MAX];
        }
    }
    uint32_t crc = UINT32_MAX;
    for (; size >= SLICE; size -= SLICE, bytes += SLICE) {
        uint32_t next = 0;
        for (int i = SLICE - 1; i >= 0; i--) {
            const uint32_t carried = i < (int)sizeof crc ? crc >> 8 * i : 0u;
            next ^= tables[SLICE - 1 - i][(bytes[i] ^ carried) & UINT8_MAX];
        }
        crc = next;
    }
    for (size_t i = 0; i < size; i++) {
        crc = (crc >> 8) ^ tables[0][(crc ^ bytes[i]) & UINT8_MAX];
    }
    return ~crc;
}
