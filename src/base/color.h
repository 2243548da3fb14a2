/* Colours are written as sRGB 0xrrggbb, and mixed and lit as linear light in a Vec3. */
#pragma once

#include "base/lanes.h"
#include "base/vec.h"

double linear_from_srgb(double encoded);
double srgb_from_linear(double linear);

Vec3 color_from_hex(uint32_t srgb);

static inline float color_luminance(Vec3 color) {
    return vec3_dot(color, vec3(0.2126f, 0.7152f, 0.0722f)); /* Rec. 709 */
}

/* For many colours: sRGB bytes by the square root of the linear value, so that dark ones have fine
 * steps too. */
#define SRGB_TABLE_STEPS 1024
typedef struct SrgbTable {
    uint8_t bytes[SRGB_TABLE_STEPS + 1];
} SrgbTable;

void srgb_table_fill(SrgbTable *table);

/* Where the table holds each of four values. */
static inline Int4 srgb_table_steps(Float4 linear) {
    const Float4 held = lanes_min(lanes_max(linear, lanes_of(0.0f)), lanes_of(1.0f));
    return lanes_to_int(lanes_sqrt(held) * SRGB_TABLE_STEPS + 0.5f);
}

static inline uint8_t srgb_table_byte(const SrgbTable *table, float linear) {
    return table->bytes[(int)(sqrtf(clampf(linear, 0.0f, 1.0f)) * SRGB_TABLE_STEPS + 0.5f)];
}
