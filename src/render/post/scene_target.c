#include "render/post/scene_target.h"

#include "base/scalar.h"

static GLuint attach_samples(const SceneTarget *target, GLenum attachment, GLenum format) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, target->samples, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static GLint limit_of(GLenum name) {
    GLint limit = 0;
    glGetIntegerv(name, &limit);
    return limit;
}

bool scene_target_fit(SceneTarget *target, int width, int height, int samples, GLenum format,
                      weald_error *error) {
    if (target->framebuffer && width == target->width && height == target->height) {
        return true;
    }
    const GLint largest = MIN(limit_of(GL_MAX_RENDERBUFFER_SIZE), limit_of(GL_MAX_TEXTURE_SIZE));
    if (width < 1 || height < 1 || width > largest || height > largest) {
        return FAIL(error, "the picture is %dx%d; this graphics driver draws 1 to %d pixels a side",
                    width, height, largest);
    }
    glGetError(); /* one left by the caller is not ours to report */
    scene_target_release(target);
    *target = (SceneTarget){.width = width, .height = height};
    target->samples = MIN(samples, limit_of(GL_MAX_SAMPLES));
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    target->color = attach_samples(target, GL_COLOR_ATTACHMENT0, format);
    target->depth = attach_samples(target, GL_DEPTH_ATTACHMENT, DEPTH_FORMAT);

    render_texture_fit(&target->resolved, width, height, format, true);
    if (!gl_check("making room for the picture", error)) {
        scene_target_release(target);
        return false;
    }
    return true;
}

void scene_target_begin(const SceneTarget *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
    glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
    gl_clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void scene_target_resolve(const SceneTarget *target, bool with_depth) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target->resolved.framebuffer);
    glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, target->width, target->height,
                      GL_COLOR_BUFFER_BIT | (with_depth ? GL_DEPTH_BUFFER_BIT : 0), GL_NEAREST);
    /* A phone's GPU then need not write the samples to memory at all. */
    glInvalidateFramebuffer(GL_READ_FRAMEBUFFER, 2,
                            (GLenum[]){GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT});
    texture_bind(UNIT_SCENE, target->resolved.texture);
    texture_bind(UNIT_SCENE_DEPTH, target->resolved.depth);
}

void scene_target_release(SceneTarget *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->color);
    glDeleteRenderbuffers(1, &target->depth);
    render_texture_release(&target->resolved);
    *target = (SceneTarget){0};
}
