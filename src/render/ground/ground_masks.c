#include "render/ground/ground_masks.h"

#define FEWEST_TEXELS 256 /* along a side, so that a coarse image's edges keep their true shape */
#define MOST_TEXELS 2048

/* A power of two, and no fewer than `least`. */
static int texels_for(int pixels, int least) {
    int texels = MAX(least, FEWEST_TEXELS);
    while (texels < MIN(pixels, MOST_TEXELS)) {
        texels *= 2;
    }
    return texels;
}

static const Bitmap *image_of(const World *world, int slot) {
    return slot == NO_OVERLAY ? NULL : ground_slot_mask(world, slot)->image;
}

bool ground_masks_create(const World *world, const GroundOverlays *overlays, GLuint *texture,
                         weald_error *error) {
    int width = 1;
    int height = 1;
    for (int i = 0; i < OVERLAY_COUNT; i++) {
        const Bitmap *image = image_of(world, overlays->slots[i]);
        width = image ? texels_for(image->width, width) : width;
        height = image ? texels_for(image->height, height) : height;
    }
    uint8_t *texels = allocate((size_t)width * (size_t)height, OVERLAY_COUNT, error);
    if (!texels) {
        return false;
    }
    const weald_region whole = {0, 0, width, height};
    for (int i = 0; i < OVERLAY_COUNT; i++) {
        const int slot = overlays->slots[i];
        for (int row = 0; image_of(world, slot) && row < height; row++) {
            for (int column = 0; column < width; column++) {
                texels[(row * width + column) * OVERLAY_COUNT + i] = to_byte(
                    ground_slot_mask_share(world, slot, whole, (Point){column + 0.5, row + 0.5}));
            }
        }
    }
    *texture =
        texture_create(UNIT_GROUND_MASKS, &(TextureDef){GL_RGBA8, width, height, .mips = true});
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glGenerateMipmap(GL_TEXTURE_2D);
    free(texels);
    return true;
}
