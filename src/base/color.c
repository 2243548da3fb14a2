#include "base/color.h"

#include "base/trig.h"

/* The numbers in both directions are those of IEC 61966-2-1. */

double linear_from_srgb(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : exact_pow((encoded + 0.055) / 1.055, 2.4);
}

double srgb_from_linear(double linear) {
    return linear <= 0.0031308 ? linear * 12.92 : 1.055 * exact_pow(linear, 1.0 / 2.4) - 0.055;
}

void srgb_table_fill(SrgbTable *table) {
    for (int step = 0; step <= SRGB_TABLE_STEPS; step++) {
        table->bytes[step] = to_byte(srgb_from_linear(square((double)step / SRGB_TABLE_STEPS)));
    }
}

/* Meshes ask for the same few colours at each vertex, so the answers are kept. */
static float linear_from_low_byte(uint32_t bits) {
    static _Thread_local float memo[UINT8_MAX + 1];
    const uint8_t byte = (uint8_t)bits;
    if (memo[byte] == 0.0f) {
        memo[byte] = (float)linear_from_srgb(byte / 255.0);
    }
    return memo[byte];
}

Vec3 color_from_hex(uint32_t srgb) {
    return vec3(linear_from_low_byte(srgb >> 16), linear_from_low_byte(srgb >> 8),
                linear_from_low_byte(srgb));
}
