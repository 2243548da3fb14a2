#include "render/ground/grass_mask.h"

#define FEWEST_TEXELS 256 /* along a side, so that a coarse image's edges keep their true shape */
#define MOST_TEXELS 2048

/* A power of two, so rows are aligned as GL expects. */
static int texels_for(int pixels) {
    int texels = FEWEST_TEXELS;
    while (texels < MIN(pixels, MOST_TEXELS)) {
        texels *= 2;
    }
    return texels;
}

bool grass_mask_create(const World *world, GLuint *texture, weald_error *error) {
    const MaskDef *mask = &world->def.grass.mask;
    const int width = mask->image ? texels_for(mask->image->width) : 1;
    const int height = mask->image ? texels_for(mask->image->height) : 1;
    uint8_t *texels = allocate((size_t)width * (size_t)height, 1, error);
    if (!texels) {
        return false;
    }
    const weald_region whole = {0, 0, width, height};
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            texels[row * width + column] =
                to_byte(mask_share(mask, whole, (Point){column + 0.5, row + 0.5}));
        }
    }
    *texture = texture_create(UNIT_GRASS_MASK, &(TextureDef){GL_R8, width, height, .mips = true});
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RED, GL_UNSIGNED_BYTE, texels);
    glGenerateMipmap(GL_TEXTURE_2D);
    free(texels);
    return true;
}
