/* The designer's previews: a tree's leaves or bark, tinted and lit, as plain pixels. */
#include "base/color.h"
#include "base/scalar.h"
#include "platform/browser/viewer.h"

#define CHANNELS 4
#define LEVELS 256
#define AMBIENT 0.4f /* of the light on bark; the rest comes from `toward_light` */
#define DIRECT 1.2f  /* so that a flat piece is a little brighter than its own colour */

/* Low and from the upper left, to show the relief. */
static const Vec3 toward_light = {-0.66f, 0.42f, 0.62f};

/* The texel at shares of the way across and down. */
static const uint8_t *texel_at(const weald_image *image, float u, float v) {
    const size_t x = (size_t)(u * (float)image->width);
    const size_t y = (size_t)(v * (float)image->height);
    return image->pixels + (y * (size_t)image->width + x) * CHANNELS;
}

static float light_at(const weald_image *normals, float u, float v) {
    if (!normals->pixels) {
        return 1.0f;
    }
    const uint8_t *texel = texel_at(normals, u, v);
    const float middle = 0.5f * UINT8_MAX;
    const Vec3 normal = vec3(texel[0] / middle - 1, texel[1] / middle - 1, texel[2] / middle - 1);
    return AMBIENT + DIRECT * MAX(vec3_dot(normal, toward_light), 0.0f);
}

static bool write_swatch(Viewer *viewer, const weald_material *material) {
    static const uint8_t white[CHANNELS] = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    const weald_image image = material->image.pixels ? material->image : (weald_image){white, 1, 1};
    float linear[LEVELS];
    for (int level = 0; level < LEVELS; level++) {
        linear[level] = (float)linear_from_srgb((double)level / UINT8_MAX);
    }
    const weald_sink sink = viewer_output_sink(viewer);
    if (!sink.write(sink.user, image.pixels, (size_t)image.width * image.height * CHANNELS,
                    &viewer->error)) {
        return false;
    }
    uint8_t *pixel = viewer->output.items;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++, pixel += CHANNELS) {
            const float light =
                light_at(&material->normal_image, ((float)x + 0.5f) / (float)image.width,
                         ((float)y + 0.5f) / (float)image.height);
            for (int channel = 0; channel < 3; channel++) {
                const float lit = linear[pixel[channel]] * material->color[channel] * light;
                pixel[channel] = (uint8_t)lround(UINT8_MAX * srgb_from_linear(MIN(lit, 1.0f)));
            }
        }
    }
    viewer->numbers[0] = image.width;
    viewer->numbers[1] = image.height;
    return true;
}

/* Writes a part of the draft, which is a tree, to the output as RGBA. Its width and height, which
 * are `size` at most, are given as numbers. */
EXPORTED bool studio_write_swatch(Viewer *viewer, weald_tree_part part, int size) {
    weald_tree *tree = weald_tree_create(&viewer->error);
    weald_material material;
    const bool written =
        tree && weald_tree_paint(tree, viewer->draft, part, size, &material, &viewer->error) &&
        write_swatch(viewer, &material);
    weald_tree_destroy(tree);
    return written;
}
