#include "gpu/textures.h"

#include <string.h>

#include "base/memory.h"
#include "base/scalar.h"

#define NORMAL_CHANNELS 2

static void upload_level(const Image *image, int level) {
    glTexSubImage2D(GL_TEXTURE_2D, level, 0, 0, image->width, image->height, GL_RGBA,
                    GL_UNSIGNED_BYTE, image->pixels);
}

GLuint texture_from_tile(TextureUnit unit, const Image *image, GLenum format) {
    const TextureDef def = {format, image->width, image->height, .mips = true, .repeats = true};
    const GLuint texture = texture_create(unit, &def);
    upload_level(image, 0);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

void pack_normals(uint8_t *pairs, const Image *image) {
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        memcpy(pairs + NORMAL_CHANNELS * i, image->pixels + IMAGE_CHANNELS * i, NORMAL_CHANNELS);
    }
}

bool texture_from_normals(GLuint *texture, const Image *image, weald_error *error) {
    uint8_t *pairs = allocate((size_t)image->width * (size_t)image->height, NORMAL_CHANNELS, error);
    if (!pairs) {
        return false;
    }
    pack_normals(pairs, image);
    const TextureDef def = {GL_RG8, image->width, image->height, .mips = true, .repeats = true};
    *texture = texture_create(UNIT_NORMAL, &def);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, def.width, def.height, GL_RG, GL_UNSIGNED_BYTE, pairs);
    glGenerateMipmap(GL_TEXTURE_2D);
    free(pairs);
    return true;
}

GLuint texture_from_sharp_tile(TextureUnit unit, const Image *image) {
    const TextureDef def = {GL_RGBA8, image->width, image->height, .repeats = true};
    const GLuint texture = texture_create(unit, &def);
    upload_level(image, 0);
    return texture;
}

/* A painted mip may cover this much less than its picture, as filling it out would
 * close its gaps. */
#define LEAST_PAINTED_COVERAGE 0.85

bool texture_from_cutout(GLuint *texture, const Image *image, float cutoff, weald_error *error) {
    const TextureDef def = {GL_SRGB8_ALPHA8, image->width, image->height, .mips = true};
    *texture = texture_create(UNIT_COLOR, &def);
    upload_level(image, 0);
    const double coverage = cutoff > 0.0f ? image_coverage(image, cutoff) : 1.0;
    const Image *painted = image->half;
    Image mip = {0};
    bool made = true;
    for (int level = 1; made && (image->width > 1 || image->height > 1); level++) {
        Image half = {0};
        if (cutoff <= 0.0f) {
            made = image_halve(&half, image, error);
        } else if (painted) {
            const double own = image_coverage(painted, cutoff);
            made = image_copy_cutout(&half, painted, cutoff,
                                     MAX(own, LEAST_PAINTED_COVERAGE * coverage), error);
            painted = painted->half;
        } else {
            made = image_halve_cutout(&half, image, cutoff, coverage, error);
        }
        image_release(&mip);
        mip = half;
        image = &mip;
        if (made) {
            upload_level(image, level);
        }
    }
    image_release(&mip);
    return made;
}
