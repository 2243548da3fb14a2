#include "render/sheet.h"

#include "base/scalar.h"

void sheet_fit(Sheet *sheet, int width, int height, bool with_depth) {
    width = MAX(width, 1);
    height = MAX(height, 1);
    if (width == sheet->width && height == sheet->height) {
        return;
    }
    sheet_release(sheet);
    *sheet = (Sheet){.width = width, .height = height};
    glGenFramebuffers(1, &sheet->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, sheet->framebuffer);
    sheet->texture = texture_create(
        UNIT_COLOR, &(TextureDef){.format = GL_RGBA8, .width = width, .height = height});
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, sheet->texture, 0);
    if (with_depth) {
        const TextureDef def = {DEPTH_FORMAT, width, height, .unfiltered = true};
        sheet->depth = texture_create(UNIT_COLOR, &def);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, sheet->depth, 0);
    }
    texture_bind(UNIT_COLOR, 0); /* WebGL refuses to draw into a texture that could be read */
}

void sheet_begin(const Sheet *sheet) {
    glBindFramebuffer(GL_FRAMEBUFFER, sheet->framebuffer);
    glViewport(0, 0, sheet->width, sheet->height);
}

void sheet_release(Sheet *sheet) {
    glDeleteFramebuffers(1, &sheet->framebuffer);
    glDeleteTextures(1, &sheet->texture);
    glDeleteTextures(1, &sheet->depth);
    *sheet = (Sheet){0};
}
