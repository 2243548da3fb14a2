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

void ground_masks_forget(GroundMasks *masks, weald_region changed) {
    if (!region_contains(changed, WHOLE_REGION)) {
        masks->stale = region_union(masks->stale, changed);
    } else {
        glDeleteTextures(1, &masks->texture);
        masks->texture = 0;
    }
}

/* A run of texels along one side. */
typedef struct Span {
    int first, count;
} Span;

static Span span_of(double low, double high, double start, double end, int texels) {
    const int first = (int)clamp((low - start) / (end - start) * texels, 0, texels);
    return (Span){first,
                  (int)clamp((high - start) / (end - start) * texels + 1, first, texels) - first};
}

bool ground_masks_update(GroundMasks *masks, const World *world, const GroundOverlays *overlays,
                         weald_error *error) {
    const weald_region ground = ground_bounds(&world->ground);
    const weald_region stale = masks->texture ? masks->stale : ground;
    if (region_is_empty(stale)) {
        return true;
    }
    int width = 1;
    int height = 1;
    for (int i = 0; i < OVERLAY_COUNT; i++) {
        const Bitmap *image = image_of(world, overlays->slots[i]);
        width = image ? texels_for(image->width, width) : width;
        height = image ? texels_for(image->height, height) : height;
    }
    const Span across = span_of(stale.x0, stale.x1, ground.x0, ground.x1, width);
    const Span down = span_of(stale.z0, stale.z1, ground.z0, ground.z1, height);
    uint8_t *texels = allocate((size_t)across.count * (size_t)down.count, OVERLAY_COUNT, error);
    if (!texels) {
        return false;
    }
    const weald_region whole = {0, 0, width, height};
    for (int i = 0; i < OVERLAY_COUNT; i++) {
        const int slot = overlays->slots[i];
        for (int row = 0; image_of(world, slot) && row < down.count; row++) {
            for (int column = 0; column < across.count; column++) {
                const Point middle = {across.first + column + 0.5, down.first + row + 0.5};
                texels[(row * across.count + column) * OVERLAY_COUNT + i] =
                    to_byte(ground_slot_mask_share(world, slot, whole, middle));
            }
        }
    }
    if (!masks->texture) {
        masks->texture =
            texture_create(UNIT_GROUND_MASKS, &(TextureDef){GL_RGBA8, width, height, .mips = true});
    }
    texture_bind(UNIT_GROUND_MASKS, masks->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, across.first, down.first, across.count, down.count, GL_RGBA,
                    GL_UNSIGNED_BYTE, texels);
    glGenerateMipmap(GL_TEXTURE_2D);
    free(texels);
    masks->stale = NO_REGION;
    return true;
}
