#include "assets/textures/ripple_texture.h"

#include "base/noise.h"
#include "base/scalar.h"

#define RIPPLE_SIZE 128

bool paint_ripples(Image *image, weald_error *error) {
    if (!image_create(image, RIPPLE_SIZE, RIPPLE_SIZE, error)) {
        return false;
    }
    const NoiseTile waves = {.seed = 6, .across = 7, .down = 9, .octaves = 2};
    const NoiseTile net = {.seed = 7, .across = 8, .down = 8};
    const double texel = 1.0 / RIPPLE_SIZE;
    const double steepness = 1.7; /* brings the slopes to about the full range */
    for (int y = 0; y < RIPPLE_SIZE; y++) {
        for (int x = 0; x < RIPPLE_SIZE; x++) {
            const double u = x * texel;
            const double v = y * texel;
            const double height = noise_tiled(&waves, u, v);
            const double slope_x = steepness * (noise_tiled(&waves, u + texel, v) - height);
            const double slope_y = steepness * (noise_tiled(&waves, u, v + texel) - height);
            const NoiseCell mesh = noise_cell_tiled(&net, u + 0.03 * height, v + 0.04 * slope_x);
            const double thread = square(square(mesh.distance / mesh.second));
            uint8_t *pixel = image_texel(image, x, y);
            pixel[0] = to_byte(0.5 + slope_x);
            pixel[1] = to_byte(0.5 + slope_y);
            pixel[2] = to_byte(thread);
            pixel[3] = to_byte(0.4 * thread + 0.3 + 0.5 * height);
        }
    }
    return true;
}
