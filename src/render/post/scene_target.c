#include "render/post/scene_target.h"

#include "base/scalar.h"

static GLuint attach_samples(const SceneTarget *scene_target, GLenum attachment, GLenum format) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, scene_target->samples, format,
                                     scene_target->width, scene_target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static GLint limit_of(GLenum name) {
    GLint limit = 0;
    glGetIntegerv(name, &limit);
    return limit;
}

bool scene_target_fit(SceneTarget *scene_target, int width, int height, int samples,
                      weald_error *error) {
    if (scene_target->framebuffer && width == scene_target->width &&
        height == scene_target->height) {
        return true;
    }
    const GLint largest = MIN(limit_of(GL_MAX_RENDERBUFFER_SIZE), limit_of(GL_MAX_TEXTURE_SIZE));
    if (width < 1 || height < 1 || width > largest || height > largest) {
        return FAIL(error, "the picture is %dx%d; this graphics driver draws 1 to %d pixels a side",
                    width, height, largest);
    }
    scene_target_release(scene_target);
    *scene_target = (SceneTarget){.width = width, .height = height};
    scene_target->samples = MIN(samples, limit_of(GL_MAX_SAMPLES));
    glGenFramebuffers(1, &scene_target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, scene_target->framebuffer);
    scene_target->color = attach_samples(scene_target, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    scene_target->depth = attach_samples(scene_target, GL_DEPTH_ATTACHMENT, DEPTH_FORMAT);

    render_texture_fit(&scene_target->resolved, width, height, true);
    if (!gl_check("making room for the picture", error)) {
        scene_target_release(scene_target);
        return false;
    }
    return true;
}

void scene_target_begin(const SceneTarget *scene_target) {
    glBindFramebuffer(GL_FRAMEBUFFER, scene_target->framebuffer);
    glViewport(0, 0, scene_target->width, scene_target->height);
    glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
    gl_clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void scene_target_resolve(const SceneTarget *scene_target, bool with_depth) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, scene_target->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, scene_target->resolved.framebuffer);
    glBlitFramebuffer(0, 0, scene_target->width, scene_target->height, 0, 0, scene_target->width,
                      scene_target->height,
                      GL_COLOR_BUFFER_BIT | (with_depth ? GL_DEPTH_BUFFER_BIT : 0), GL_NEAREST);
    /* A phone's GPU then need not write the samples to memory at all. */
    glInvalidateFramebuffer(GL_READ_FRAMEBUFFER, 2,
                            (GLenum[]){GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT});
    texture_bind(UNIT_SCENE, scene_target->resolved.texture);
}

void scene_target_release(SceneTarget *scene_target) {
    glDeleteFramebuffers(1, &scene_target->framebuffer);
    glDeleteRenderbuffers(1, &scene_target->color);
    glDeleteRenderbuffers(1, &scene_target->depth);
    render_texture_release(&scene_target->resolved);
    *scene_target = (SceneTarget){0};
}
