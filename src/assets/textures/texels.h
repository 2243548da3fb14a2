/* Four texels of a row, painted side by side. Colours are as in color.h. */
#pragma once

#include <string.h>

#include "assets/textures/color.h"
#include "base/lanes.h"

typedef struct Color4 {
    Float4 red, green, blue;
} Color4;

/* Every number is whole, from 0 to 255. */
typedef struct Texels {
    Color4 color;
    Float4 alpha;
} Texels;

static inline Float4 lanes_unit_clamp(Float4 x) {
    return 0.5f * (lanes_abs(x) - lanes_abs(x - 1.0f) + 1.0f);
}

static inline Float4 lanes_ramp(float from, float to, Float4 x) {
    return lanes_unit_clamp((x - from) * (1.0f / (to - from)));
}

static inline Color4 color4_of(Vec3 srgb) {
    return (Color4){lanes_of(srgb.x), lanes_of(srgb.y), lanes_of(srgb.z)};
}

static inline Color4 color4_scale(Color4 a, Float4 factor) {
    return (Color4){a.red * factor, a.green * factor, a.blue * factor};
}

static inline Color4 color4_lerp(Color4 a, Color4 b, Float4 t) {
    return (Color4){lanes_lerp(a.red, b.red, t), lanes_lerp(a.green, b.green, t),
                    lanes_lerp(a.blue, b.blue, t)};
}

static inline Color4 color4_choose(Int4 mask, Color4 where_set, Color4 elsewhere) {
    return (Color4){lanes_choose(mask, where_set.red, elsewhere.red),
                    lanes_choose(mask, where_set.green, elsewhere.green),
                    lanes_choose(mask, where_set.blue, elsewhere.blue)};
}

static inline Float4 round_to_byte(Float4 channel) {
    return lanes_min(lanes_trunc(channel + 0.5f), lanes_of(UINT8_MAX));
}

/* As a texel would hold them. No channel may be negative. */
static inline Color4 color4_round(Color4 a) {
    return (Color4){round_to_byte(a.red), round_to_byte(a.green), round_to_byte(a.blue)};
}

/* A texel is a little-endian word, with red lowest. */
static inline Texels texels_of_words(Int4 words) {
    return (Texels){
        .color = {lanes_from_int(words & UINT8_MAX), lanes_from_int(words >> 8 & UINT8_MAX),
                  lanes_from_int(words >> 16 & UINT8_MAX)},
        .alpha = lanes_from_int(words >> 24 & UINT8_MAX),
    };
}

static inline Texels texels_load(const uint8_t *first) {
    Int4 words;
    memcpy(&words, first, sizeof words);
    return texels_of_words(words);
}

static inline void texels_store(uint8_t *first, Texels texels) {
    const Int4 color = lanes_to_bytes(texels.color.red) | lanes_to_bytes(texels.color.green) << 8 |
                       lanes_to_bytes(texels.color.blue) << 16;
    const Uint4 words = (Uint4)color | (Uint4)lanes_to_bytes(texels.alpha) << 24;
    memcpy(first, &words, sizeof words);
}
