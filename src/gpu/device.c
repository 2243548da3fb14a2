#include "gpu/device.h"

#include <GLES2/gl2ext.h>
#include <string.h>

#ifdef __EMSCRIPTEN__
#include <emscripten/html5_webgl.h>

static bool enable_extension(const char *name) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name);
}
#else
static bool enable_extension(const char *name) {
    const char *names = (const char *)glGetString(GL_EXTENSIONS);
    return names && strstr(names, name);
}
#endif

/* An extension makes the format renderable, but need not let it be multisampled. */
static bool has_half_float_targets(void) {
    if (!enable_extension("EXT_color_buffer_float") &&
        !enable_extension("EXT_color_buffer_half_float")) {
        return false;
    }
    GLint most_samples = 0;
    glGetInternalformativ(GL_RENDERBUFFER, GL_RGBA16F, GL_SAMPLES, 1, &most_samples);
    const GLint promised_samples = 4; /* by GLES 3.0, of every other format */
    return most_samples >= promised_samples;
}

Device device_query(void) {
    /* Chromium compiles on several threads only once this has been asked for. */
    enable_extension("KHR_parallel_shader_compile");
    const char *driver = (const char *)glGetString(GL_RENDERER);
    Device device = {
        .light_format = has_half_float_targets() ? GL_RGBA16F : GL_RGBA8,
        .max_anisotropy = 1.0f,
        /* WebGL's has another name, and gives its results only in a later frame. */
        .has_timer_queries = enable_extension("GL_EXT_disjoint_timer_query"),
        .is_llvmpipe = driver && strstr(driver, "llvmpipe"),
    };
    if (enable_extension("EXT_texture_filter_anisotropic")) {
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &device.max_anisotropy);
    }
    return device;
}

void texture_set_anisotropy(GLenum target, float amount) {
    if (amount > 1.0f) {
        glTexParameterf(target, GL_TEXTURE_MAX_ANISOTROPY_EXT, amount);
    }
}
