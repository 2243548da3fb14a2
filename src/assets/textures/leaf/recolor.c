#include "assets/textures/leaf/recolor.h"

#include "base/scalar.h"

#define KEPT_HUE 0.25   /* share of each leaf's own difference from the mean */
#define FULL_LEAD 8     /* by which green must pass red for a texel to count wholly as leaf */
#define LEAST_GREEN 0.3 /* share of a picture, for its green parts to be taken as the leaves */

/* 1 where green leads red, down to 0 for brown. */
static double greenness(const uint8_t *texel) {
    return smoothstep(-6.0, FULL_LEAD, texel[1] - texel[0]);
}

static bool is_mostly_green(const uint8_t *first, const uint8_t *end) {
    double green = 0.0;
    double all = 0.0;
    for (const uint8_t *texel = first; texel < end; texel += IMAGE_CHANNELS) {
        green += texel[3] * greenness(texel);
        all += texel[3];
    }
    return green >= LEAST_GREEN * all;
}

/* Foliage of another colour cannot be told from its twigs, so it all becomes a grey that is just
 * green enough to count. */
static void make_grey_green(uint8_t *first, const uint8_t *end) {
    for (uint8_t *texel = first; texel < end; texel += IMAGE_CHANNELS) {
        const int grey = (texel[0] + 2 * texel[1] + texel[2]) / 4;
        texel[1] = (uint8_t)MAX(grey, FULL_LEAD);
        texel[0] = texel[2] = (uint8_t)(texel[1] - FULL_LEAD);
    }
}

void recolor_foliage(Image *image, uint32_t color) {
    const uint8_t *end = image->pixels + (size_t)image->width * image->height * IMAGE_CHANNELS;
    if (!is_mostly_green(image->pixels, end)) {
        make_grey_green(image->pixels, end);
    }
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
