#include "assets/textures/leaf/recolor.h"

#include "base/scalar.h"

#define KEPT_HUE 0.25 /* share of each leaf's own difference from the mean */

/* 1 where green leads red, down to 0 for brown. */
static double greenness(const uint8_t *texel) {
    return smoothstep(-6.0, 8.0, texel[1] - texel[0]);
}

void recolor_foliage(Image *image, uint32_t color) {
    const uint8_t *end = image->pixels + (size_t)image->width * image->height * IMAGE_CHANNELS;
    double sums[3] = {1.0, 1.0, 1.0}; /* never 0, even where nothing is green */
    double weight = 1e-6;
    for (const uint8_t *texel = image->pixels; texel < end; texel += IMAGE_CHANNELS) {
        const double share = texel[3] * greenness(texel);
        weight += share;
        for (int channel = 0; channel < 3; channel++) {
            sums[channel] += share * texel[channel];
        }
    }
    for (uint8_t *texel = image->pixels; texel < end; texel += IMAGE_CHANNELS) {
        const double share = greenness(texel);
        const double lightness = texel[1] * weight / sums[1];
        for (int channel = 0; channel < 3; channel++) {
            const double wanted = (color >> (16 - 8 * channel) & 0xffu) / 255.0;
            const double own = texel[channel] * weight / sums[channel];
            texel[channel] = to_byte(
                lerp(texel[channel] / 255.0, wanted * lerp(lightness, own, KEPT_HUE), share));
        }
    }
}
