#include "platform/headless.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <string.h>

#include "base/memory.h"
#include "platform/gl_libraries.h"

#define MAX_DEVICES 32
#define PIXEL_BYTES 4

struct Headless {
    EGLDisplay display;
    EGLContext context;
    weald_target target;
    uint8_t *pixels; /* the picture, and one row more for turning it over */
};

/* The functions of EGL_EXT_device_base, which libEGL does not export by name. */
typedef struct DeviceApi {
    PFNEGLQUERYDEVICESEXTPROC list;
    PFNEGLQUERYDEVICESTRINGEXTPROC describe;
} DeviceApi;

static bool is_software(const DeviceApi *api, EGLDeviceEXT device) {
    const char *extensions = api->describe(device, EGL_EXTENSIONS);
    return extensions && strstr(extensions, "EGL_MESA_device_software");
}

static EGLContext create_context(EGLDisplay display) {
    const EGLint needs[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                            EGL_OPENGL_ES3_BIT, EGL_NONE};
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    EGLConfig config = NULL;
    EGLint count = 0;
    if (!eglChooseConfig(display, needs, &config, 1, &count) || count == 0 ||
        !eglBindAPI(EGL_OPENGL_ES_API)) {
        return EGL_NO_CONTEXT;
    }
    return eglCreateContext(display, config, EGL_NO_CONTEXT, version);
}

static bool open_device(Headless *headless, EGLDeviceEXT device) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, NULL);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL)) {
        return false;
    }
    EGLContext context = create_context(display);
    if (context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        eglTerminate(display);
        return false;
    }
    headless->display = display;
    headless->context = context;
    return true;
}

/* Opens the first device that works, among the GPUs or among the software devices. */
static bool open_first_device(Headless *headless, bool software) {
    const DeviceApi api = {
        .list = (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT"),
        .describe = (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT"),
    };
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!api.list || !api.describe || !api.list(MAX_DEVICES, devices, &count)) {
        return false;
    }
    for (EGLint i = 0; i < count; i++) {
        if (is_software(&api, devices[i]) == software && open_device(headless, devices[i])) {
            return true;
        }
    }
    return false;
}

static bool open_best_device(Headless *headless, weald_error *error) {
    return open_first_device(headless, false) || open_first_device(headless, true) ||
           FAIL(error, "no EGL device offers OpenGL ES 3.0. Install your GPU's driver, or Mesa's "
                       "software one (on Debian and Ubuntu: "
                       "sudo apt install libegl-mesa0 libgl1-mesa-dri)");
}

/* The GL objects go when the context does. */
static bool create_framebuffer(Headless *headless, int width, int height, weald_error *error) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
    if (width > limit || height > limit) {
        return FAIL(error, "the picture is %dx%d, but %s draws at most %d pixels each way", width,
                    height, headless_renderer(headless), limit);
    }
    GLuint color = 0;
    glGenRenderbuffers(1, &color);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);

    headless->target = (weald_target){.width = width, .height = height};
    glGenFramebuffers(1, &headless->target.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, headless->target.framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return FAIL(error, "%s has no room for a picture of %dx%d", headless_renderer(headless),
                    width, height);
    }
    headless->pixels = allocate((size_t)width * (height + 1), PIXEL_BYTES, error);
    return headless->pixels != NULL;
}

Headless *headless_create(int width, int height, weald_error *error) {
    Headless *headless = allocate(1, sizeof *headless, error);
    if (headless && gl_libraries_open(error) && open_best_device(headless, error) &&
        create_framebuffer(headless, width, height, error)) {
        return headless;
    }
    headless_destroy(headless);
    return NULL;
}

weald_target headless_target(const Headless *headless) {
    return headless->target;
}

const char *headless_renderer(const Headless *headless) {
    (void)headless;
    return (const char *)glGetString(GL_RENDERER);
}

bool headless_finish(const Headless *headless, weald_error *error) {
    glFinish();
    const GLenum complaint = glGetError();
    if (complaint == GL_OUT_OF_MEMORY) {
        return FAIL(error, "%s ran out of memory while drawing", headless_renderer(headless));
    }
    return complaint == GL_NO_ERROR || FAIL(error, "%s reported error 0x%04x while drawing",
                                            headless_renderer(headless), complaint);
}

bool headless_draw(const Headless *headless, weald_view *view, double dt, weald_error *error) {
    return weald_view_frame(view, dt, &headless->target, error) && headless_finish(headless, error);
}

uint8_t *headless_read(Headless *headless) {
    const weald_target *target = &headless->target;
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, headless->pixels);

    /* GL gives the bottom row first. */
    const size_t row_bytes = (size_t)target->width * PIXEL_BYTES;
    uint8_t *spare = headless->pixels + row_bytes * target->height;
    uint8_t *upper = headless->pixels;
    for (uint8_t *lower = spare - row_bytes; upper < lower; lower -= row_bytes) {
        memcpy(spare, upper, row_bytes);
        memcpy(upper, lower, row_bytes);
        memcpy(lower, spare, row_bytes);
        upper += row_bytes;
    }
    return headless->pixels;
}

void headless_destroy(Headless *headless) {
    if (!headless) {
        return;
    }
    /* The display stays open: EGL shares it with every other context in the process. */
    if (headless->display) {
        eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(headless->display, headless->context);
    }
    free(headless->pixels);
    free(headless);
}
