#include "render/textures.h"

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

bool texture_from_cutout(GLuint *texture, const Image *image, float cutoff, weald_error *error) {
    const TextureDef def = {GL_SRGB8_ALPHA8, image->width, image->height, .mips = true};
    *texture = texture_create(UNIT_COLOR, &def);
    upload_level(image, 0);

    const double coverage = image_coverage(image, cutoff);
    Image mip = {0};
    bool made = true;
    for (int level = 1; made && (image->width > 1 || image->height > 1); level++) {
        Image half = {0};
        made = image_halve_cutout(&half, image, cutoff, coverage, error);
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
