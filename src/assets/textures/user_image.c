#include "assets/textures/user_image.h"

#include <string.h>

#include "base/scalar.h"

enum {
    ALPHA = 3,
    SOLID = 128, /* the least alpha of a texel whose colour is trusted */
};

/* The pixels of a bitmap that lie under one texel: first <= x < end. There is at least one. */
typedef struct Cover {
    int first, end;
} Cover;

static Cover cover_of(int texel, int texels, int pixels) {
    const int first = texel * pixels / texels;
    return (Cover){first, MAX((texel + 1) * pixels / texels, first + 1)};
}

typedef struct Layers {
    const Bitmap *color;
    const Bitmap *opacity; /* may be NULL */
    bool is_opaque;
    int width, height; /* of the finer of the two */
} Layers;

/* The pixel of `bitmap` at (x, y) of the layers' own grid. */
static BitmapPixel pixel_at(const Layers *layers, const Bitmap *bitmap, int x, int y) {
    return bitmap_pixel(bitmap, x * bitmap->width / layers->width,
                        y * bitmap->height / layers->height);
}

static double alpha_at(const Layers *layers, BitmapPixel color, int x, int y) {
    if (layers->opacity) {
        return bitmap_pixel_level(pixel_at(layers, layers->opacity, x, y));
    }
    return layers->is_opaque ? 1.0 : (double)color.alpha / UINT16_MAX;
}

/* The mean of the pixels, in which each one's colour counts by its alpha. */
static void average(uint8_t *texel, const Layers *layers, Cover columns, Cover rows) {
    double sums[IMAGE_CHANNELS] = {0};
    for (int y = rows.first; y < rows.end; y++) {
        for (int x = columns.first; x < columns.end; x++) {
            const BitmapPixel color = pixel_at(layers, layers->color, x, y);
            const double alpha = alpha_at(layers, color, x, y);
            sums[0] += alpha * color.red;
            sums[1] += alpha * color.green;
            sums[2] += alpha * color.blue;
            sums[ALPHA] += alpha;
        }
    }
    for (int channel = 0; sums[ALPHA] > 0 && channel < ALPHA; channel++) {
        texel[channel] = to_byte(sums[channel] / sums[ALPHA] / UINT16_MAX);
    }
    texel[ALPHA] = to_byte(sums[ALPHA] / ((columns.end - columns.first) * (rows.end - rows.first)));
}

static bool resample(Image *image, const Layers *layers, int longest, weald_error *error) {
    const int side = MAX(MAX(layers->width, layers->height), longest);
    const int width = MAX((layers->width * longest + side / 2) / side, 1);
    const int height = MAX((layers->height * longest + side / 2) / side, 1);
    if (!image_create(image, width, height, error)) {
        return false;
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            average(image_texel(image, x, y), layers, cover_of(x, width, layers->width),
                    cover_of(y, height, layers->height));
        }
    }
    return true;
}

/* A breadth-first flood: each texel that is reached takes the colour of the one that reached it. */
typedef struct Flood {
    uint32_t *queue;
    size_t count;
    bool *reached;
} Flood;

static void reach(Flood *flood, Image *image, uint32_t from, int x, int y) {
    if (x < 0 || x >= image->width || y < 0 || y >= image->height) {
        return;
    }
    const uint32_t index = (uint32_t)(y * image->width + x);
    if (!flood->reached[index]) {
        flood->reached[index] = true;
        flood->queue[flood->count++] = index;
        memcpy(image_texel(image, x, y), image->pixels + (size_t)from * IMAGE_CHANNELS, ALPHA);
    }
}

static void flood_from_solid(Flood *flood, Image *image, size_t texels) {
    for (uint32_t index = 0; index < texels; index++) {
        if (image->pixels[(size_t)index * IMAGE_CHANNELS + ALPHA] >= SOLID) {
            flood->reached[index] = true;
            flood->queue[flood->count++] = index;
        }
    }
    for (size_t next = 0; next < flood->count; next++) {
        const uint32_t from = flood->queue[next];
        const int x = (int)from % image->width;
        const int y = (int)from / image->width;
        reach(flood, image, from, x - 1, y);
        reach(flood, image, from, x + 1, y);
        reach(flood, image, from, x, y - 1);
        reach(flood, image, from, x, y + 1);
    }
}

static bool bleed(Image *image, weald_error *error) {
    const size_t texels = (size_t)image->width * (size_t)image->height;
    Flood flood = {.queue = allocate(texels, sizeof *flood.queue, error)};
    flood.reached = allocate(texels, sizeof *flood.reached, error);
    const bool allocated = flood.queue && flood.reached;
    if (allocated) {
        flood_from_solid(&flood, image, texels);
    }
    free(flood.queue);
    free(flood.reached);
    return allocated;
}

bool user_image_tile(Image *image, const Bitmap *color, int longest, weald_error *error) {
    const Layers layers = {color, NULL, true, color->width, color->height};
    return resample(image, &layers, longest, error);
}

bool user_image_cutout(Image *image, const Bitmap *color, const Bitmap *opacity, int longest,
                       weald_error *error) {
    const Bitmap *finer = opacity && opacity->width > color->width ? opacity : color;
    const Layers layers = {color, opacity, false, finer->width, finer->height};
    if (resample(image, &layers, longest, error) && bleed(image, error)) {
        return true;
    }
    image_release(image);
    return false;
}
