#include "assets/textures/noise_texture.h"

#include "base/hash.h"
#include "base/noise.h"
#include "base/scalar.h"

bool paint_noise_texture(Image *image, weald_error *error) {
    if (!image_create(image, NOISE_TEXTURE_SIZE, NOISE_TEXTURE_SIZE, error)) {
        return false;
    }
    const NoiseTile broad = {.seed = 1, .across = 8, .down = 8, .octaves = 4};
    const NoiseTile fine = {.seed = 2, .across = 32, .down = 32, .octaves = 2};
    const NoiseTile grains = {.seed = 3, .across = 32, .down = 32};
    uint8_t *pixel = image->pixels;
    for (int row = 0; row < NOISE_TEXTURE_SIZE; row++) {
        for (int column = 0; column < NOISE_TEXTURE_SIZE; column++) {
            const double u = (column + 0.5) / NOISE_TEXTURE_SIZE;
            const double v = (row + 0.5) / NOISE_TEXTURE_SIZE;
            const NoiseCell grain = noise_cell_tiled(&grains, u, v);
            *pixel++ = to_byte(0.5 + 0.6 * noise_tiled(&broad, u, v));
            *pixel++ = to_byte(0.5 + 0.6 * noise_tiled(&fine, u, v));
            *pixel++ = to_byte(1.0 - square(grain.distance / grain.second));
            *pixel++ = to_byte(hash_unit(grain.hash));
        }
    }
    return true;
}
