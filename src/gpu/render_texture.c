#include "gpu/render_texture.h"

#include "base/scalar.h"

void render_texture_fit(RenderTexture *target, int width, int height, GLenum format,
                        bool with_depth) {
    width = MAX(width, 1);
    height = MAX(height, 1);
    if (width == target->width && height == target->height) {
        return;
    }
    render_texture_release(target);
    *target = (RenderTexture){.width = width, .height = height, .format = format};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    const TextureDef color = {format, width, height, .unfiltered = format == GL_RGBA32UI};
    target->texture = texture_create(UNIT_COLOR, &color);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
    if (with_depth) {
        const TextureDef def = {DEPTH_FORMAT, width, height, .unfiltered = true};
        target->depth = texture_create(UNIT_COLOR, &def);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, target->depth,
                               0);
    }
    texture_bind(UNIT_COLOR, 0); /* WebGL refuses to draw into a texture that could be read */
    /* Outside WebGL new memory may hold NaN, which survives blending and a weight of 0. */
    render_texture_clear(target);
}

void render_texture_clear(const RenderTexture *target) {
    render_texture_begin(target);
    if (target->format == GL_RGBA32UI) {
        glClearBufferuiv(GL_COLOR, 0, (const GLuint[4]){0});
    } else {
        glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
    }
}

void render_texture_begin(const RenderTexture *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void render_texture_release(RenderTexture *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    glDeleteTextures(1, &target->depth);
    *target = (RenderTexture){0};
}
