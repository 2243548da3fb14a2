#include "assets/textures/image.h"

#include <assert.h>
#include <string.h>

#include "base/lanes.h"
#include "base/memory.h"
#include "base/scalar.h"

enum {
    ALPHA = 3,
    OPAQUE = 255
};

bool image_create(Image *image, int width, int height, weald_error *error) {
    assert(width > 0 && height > 0);
    uint8_t *pixels = allocate_dense((size_t)width * (size_t)height, IMAGE_CHANNELS, error);
    *image = pixels ? (Image){width, height, pixels, NULL} : (Image){0};
    return pixels != NULL;
}

void image_release(Image *image) {
    for (Image *mip = image->half; mip;) {
        Image *next = mip->half;
        free(mip->pixels);
        free(mip);
        mip = next;
    }
    free(image->pixels);
    *image = (Image){0};
}

bool image_add_half(Image *image, weald_error *error) {
    image->half = allocate(1, sizeof *image->half, error);
    return image->half &&
           image_create(image->half, MAX(image->width / 2, 1), MAX(image->height / 2, 1), error);
}

bool image_subsample(Image *small, const Image *image, int size, weald_error *error) {
    if (!image->pixels) {
        return true;
    }
    if (!image_create(small, MIN(image->width, size), MIN(image->height, size), error)) {
        return false;
    }
    for (int y = 0; y < small->height; y++) {
        const int row = (2 * y + 1) * image->height / (2 * small->height);
        for (int x = 0; x < small->width; x++) {
            const int column = (2 * x + 1) * image->width / (2 * small->width);
            memcpy(image_texel(small, x, y), image_texel(image, column, row), IMAGE_CHANNELS);
        }
    }
    return true;
}

static size_t texel_count(const Image *image) {
    return (size_t)image->width * (size_t)image->height;
}

/* The lowest alpha that passes the test. */
static int passing_alpha(double cutoff) {
    return (int)ceil(saturate(cutoff) * OPAQUE);
}

double image_coverage(const Image *image, double cutoff) {
    const int passing = passing_alpha(cutoff);
    const size_t count = texel_count(image);
    size_t covered = 0;
    for (size_t i = 0; i < count; i++) {
        covered += image->pixels[i * IMAGE_CHANNELS + ALPHA] >= passing;
    }
    return (double)covered / (double)count;
}

/* Averages two texels by two. Squares stand in for linear light, and transparent texels count a
 * little, so that the colour bled into them lives on. `beside` is the bytes to the next texel. */
static inline void average_block(uint8_t *result, const uint8_t *above, const uint8_t *below,
                                 int beside) {
    const uint8_t *block[] = {above, above + beside, below, below + beside};
    const int count = COUNT_OF(block);
    Int4 squares = {0};
    int alpha = 0;
    for (int i = 0; i < count; i++) {
        const Int4 color = {block[i][0], block[i][1], block[i][2]};
        squares += color * color * (block[i][ALPHA] + 1);
        alpha += block[i][ALPHA];
    }
    const Float4 mean = lanes_from_int(squares) / (float)(alpha + count);
    for (int channel = 0; channel < ALPHA; channel++) {
        result[channel] = (uint8_t)(int)(sqrtf(mean[channel]) + 0.5f);
    }
    result[ALPHA] = (uint8_t)((alpha + count / 2) / count);
}

bool image_halve(Image *half, const Image *image, weald_error *error) {
    if (!image_create(half, MAX(image->width / 2, 1), MAX(image->height / 2, 1), error)) {
        return false;
    }
    const int beside = image->width > 1 ? IMAGE_CHANNELS : 0;
    const int width = half->width;
    for (int y = 0; y < half->height; y++) {
        const uint8_t *above = image_texel(image, 0, 2 * y);
        const uint8_t *below = image_texel(image, 0, MIN(2 * y + 1, image->height - 1));
        uint8_t *row = image_texel(half, 0, y);
        for (int byte = 0; byte < width * IMAGE_CHANNELS; byte += IMAGE_CHANNELS) {
            average_block(row + byte, above + 2 * byte, below + 2 * byte, beside);
        }
    }
    return true;
}

/* The alpha, above 0, that the share of texels nearest to `coverage` reaches. Of those that are
 * as good, it is the one nearest to `preferred`. */
static int alpha_reached_by(const Image *image, double coverage, int preferred) {
    const size_t count = texel_count(image);
    size_t histogram[OPAQUE + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        histogram[image->pixels[i * IMAGE_CHANNELS + ALPHA]]++;
    }
    int best = OPAQUE;
    double least_miss = INFINITY;
    size_t reaching = 0;
    for (int alpha = OPAQUE; alpha > 0; alpha--) {
        reaching += histogram[alpha];
        const bool vanishes = reaching == 0 && coverage > 0.0;
        const double miss = fabs((double)reaching - coverage * (double)count);
        if (!vanishes && (miss < least_miss || (miss == least_miss && alpha >= preferred))) {
            least_miss = miss;
            best = alpha;
        }
    }
    return best;
}

/* After Castaño, "Computing Alpha Mipmaps" (2010), with a histogram in place of the bisection. */
static void keep_coverage(Image *image, double cutoff, double coverage) {
    const int passing = MAX(passing_alpha(cutoff), 1);
    const int reached = alpha_reached_by(image, coverage, passing);
    uint8_t scaled[OPAQUE + 1];
    for (int alpha = 0; alpha <= OPAQUE; alpha++) {
        scaled[alpha] = (uint8_t)MIN(alpha * passing / reached, OPAQUE);
    }
    const size_t count = texel_count(image);
    for (size_t i = 0; i < count; i++) {
        uint8_t *alpha = &image->pixels[i * IMAGE_CHANNELS + ALPHA];
        *alpha = scaled[*alpha];
    }
}

bool image_halve_cutout(Image *half, const Image *image, double cutoff, double coverage,
                        weald_error *error) {
    if (!image_halve(half, image, error)) {
        return false;
    }
    keep_coverage(half, cutoff, coverage);
    return true;
}

bool image_copy_cutout(Image *copy, const Image *image, double cutoff, double coverage,
                       weald_error *error) {
    if (!image_create(copy, image->width, image->height, error)) {
        return false;
    }
    memcpy(copy->pixels, image->pixels, texel_count(image) * IMAGE_CHANNELS);
    keep_coverage(copy, cutoff, coverage);
    return true;
}
