#include "platform/gl/offscreen.h"

#include <GLES3/gl3.h>
#include <string.h>

#include "base/memory.h"

#define PIXEL_BYTES 4

bool offscreen_create(Offscreen *offscreen, int width, int height, const char *device,
                      weald_error *error) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
    if (width > limit || height > limit) {
        return FAIL(error, "the picture is %dx%d, but %s draws at most %d pixels each way", width,
                    height, device, limit);
    }
    glGenRenderbuffers(1, &offscreen->color);
    glBindRenderbuffer(GL_RENDERBUFFER, offscreen->color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);

    offscreen->target = (weald_target){.width = width, .height = height};
    glGenFramebuffers(1, &offscreen->target.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, offscreen->target.framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              offscreen->color);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return FAIL(error, "%s has no room for a picture of %dx%d", device, width, height);
    }
    offscreen->pixels = allocate((size_t)width * (height + 1), PIXEL_BYTES, error);
    return offscreen->pixels != NULL;
}

bool offscreen_finish(const char *device, weald_error *error) {
    glFinish();
    const GLenum complaint = glGetError();
    if (complaint == GL_OUT_OF_MEMORY) {
        return FAIL(error, "%s ran out of memory while drawing", device);
    }
    return complaint == GL_NO_ERROR ||
           FAIL(error, "%s reported error 0x%04x while drawing", device, complaint);
}

uint8_t *offscreen_read(Offscreen *offscreen) {
    const weald_target *target = &offscreen->target;
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, offscreen->pixels);

    /* GL gives the bottom row first. */
    const size_t row_bytes = (size_t)target->width * PIXEL_BYTES;
    uint8_t *spare = offscreen->pixels + row_bytes * target->height;
    uint8_t *upper = offscreen->pixels;
    for (uint8_t *lower = spare - row_bytes; upper < lower; lower -= row_bytes) {
        memcpy(spare, upper, row_bytes);
        memcpy(upper, lower, row_bytes);
        memcpy(lower, spare, row_bytes);
        upper += row_bytes;
    }
    return offscreen->pixels;
}

void offscreen_release(Offscreen *offscreen) {
    if (offscreen->color) {
        glDeleteFramebuffers(1, &offscreen->target.framebuffer);
        glDeleteRenderbuffers(1, &offscreen->color);
    }
    free(offscreen->pixels);
    *offscreen = (Offscreen){0};
}
