#include "render/film.h"

#include "base/scalar.h"

static GLuint attach_samples(const Film *film, GLenum attachment, GLenum format) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, film->samples, format, film->width,
                                     film->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static GLint limit_of(GLenum name) {
    GLint limit = 0;
    glGetIntegerv(name, &limit);
    return limit;
}

bool film_fit(Film *film, int width, int height, int samples, weald_error *error) {
    if (film->framebuffer && width == film->width && height == film->height) {
        return true;
    }
    const GLint largest = MIN(limit_of(GL_MAX_RENDERBUFFER_SIZE), limit_of(GL_MAX_TEXTURE_SIZE));
    if (width < 1 || height < 1 || width > largest || height > largest) {
        return FAIL(error, "the picture is %dx%d; this graphics driver draws 1 to %d pixels a side",
                    width, height, largest);
    }
    film_release(film);
    *film = (Film){.width = width, .height = height};
    film->samples = MIN(samples, limit_of(GL_MAX_SAMPLES));
    glGenFramebuffers(1, &film->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, film->framebuffer);
    film->color = attach_samples(film, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    film->depth = attach_samples(film, GL_DEPTH_ATTACHMENT, DEPTH_FORMAT);

    sheet_fit(&film->resolved, width, height, true);
    if (!gl_check("making room for the picture", error)) {
        film_release(film);
        return false;
    }
    return true;
}

void film_begin(const Film *film) {
    glBindFramebuffer(GL_FRAMEBUFFER, film->framebuffer);
    glViewport(0, 0, film->width, film->height);
    glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
    gl_clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void film_resolve(const Film *film, bool with_depth) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, film->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, film->resolved.framebuffer);
    glBlitFramebuffer(0, 0, film->width, film->height, 0, 0, film->width, film->height,
                      GL_COLOR_BUFFER_BIT | (with_depth ? GL_DEPTH_BUFFER_BIT : 0), GL_NEAREST);
    /* A phone's GPU then need not write the samples to memory at all. */
    glInvalidateFramebuffer(GL_READ_FRAMEBUFFER, 2,
                            (GLenum[]){GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT});
    texture_bind(UNIT_SCENE, film->resolved.texture);
}

void film_release(Film *film) {
    glDeleteFramebuffers(1, &film->framebuffer);
    glDeleteRenderbuffers(1, &film->color);
    glDeleteRenderbuffers(1, &film->depth);
    sheet_release(&film->resolved);
    *film = (Film){0};
}
