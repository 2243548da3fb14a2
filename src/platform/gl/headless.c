#include "platform/gl/headless.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "platform/gl/gl_libraries.h"
#include "platform/gl/offscreen.h"

#define MAX_DEVICES 32

struct Headless {
    EGLDisplay display;
    EGLContext context;
    Offscreen offscreen;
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

static void close_device(Headless *headless) {
    /* The display stays open: EGL shares it with every other context in the process. */
    if (headless->display) {
        eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(headless->display, headless->context);
        headless->display = NULL;
    }
}

/* The GPUs come first, and then the software devices. Returns how many there are. */
static int list_devices(EGLDeviceEXT sorted[MAX_DEVICES]) {
    const DeviceApi api = {
        .list = (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT"),
        .describe = (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT"),
    };
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint found = 0;
    if (!api.list || !api.describe || !api.list(MAX_DEVICES, devices, &found)) {
        return 0;
    }
    int count = 0;
    for (int software = 0; software <= 1; software++) {
        for (EGLint i = 0; i < found; i++) {
            if (is_software(&api, devices[i]) == software) {
                sorted[count++] = devices[i];
            }
        }
    }
    return count;
}

static bool is_named(const char *gpu, int number, const char *name) {
    char *end = NULL;
    const long asked = strtol(gpu, &end, 10);
    const bool is_number = *end == '\0' && asked <= MAX_DEVICES; /* 4090 is part of a name */
    return is_number ? asked == number : strcasestr(name, gpu) != NULL;
}

/* A device's name is known only once it is open. Those that fail to open have no number. */
static bool open_chosen_device(Headless *headless, const char *gpu, weald_error *error) {
    EGLDeviceEXT devices[MAX_DEVICES];
    const int count = list_devices(devices);
    char others[sizeof error->message] = "";
    int number = 0;
    for (int i = 0; i < count; i++) {
        if (!open_device(headless, devices[i])) {
            continue;
        }
        number++;
        const char *name = headless_renderer(headless);
        if (!gpu || is_named(gpu, number, name)) {
            return true;
        }
        const size_t used = strlen(others);
        snprintf(others + used, sizeof others - used, "%s%d for %s", used ? ", or " : "", number,
                 name);
        close_device(headless);
    }
    if (number > 0) {
        return FAIL(error, "there is no GPU \"%s\"; expected %s", gpu, others);
    }
    return FAIL(error, "no EGL device offers OpenGL ES 3.0. Install your GPU's driver, or Mesa's "
                       "software one (on Debian and Ubuntu: "
                       "sudo apt install libegl-mesa0 libgl1-mesa-dri)");
}

Headless *headless_create(int width, int height, const char *gpu, weald_error *error) {
    Headless *headless = allocate(1, sizeof *headless, error);
    if (headless && gl_libraries_open(error) && open_chosen_device(headless, gpu, error) &&
        offscreen_create(&headless->offscreen, width, height, headless_renderer(headless), error)) {
        return headless;
    }
    headless_destroy(headless);
    return NULL;
}

weald_target headless_target(const Headless *headless) {
    return headless->offscreen.target;
}

const char *headless_renderer(const Headless *headless) {
    (void)headless;
    return (const char *)glGetString(GL_RENDERER);
}

bool headless_finish(const Headless *headless, weald_error *error) {
    return offscreen_finish(headless_renderer(headless), error);
}

bool headless_draw(const Headless *headless, weald_view *view, double dt, weald_error *error) {
    return weald_view_frame(view, dt, &headless->offscreen.target, error) &&
           headless_finish(headless, error);
}

uint8_t *headless_read(Headless *headless) {
    return offscreen_read(&headless->offscreen);
}

void headless_destroy(Headless *headless) {
    if (!headless) {
        return;
    }
    offscreen_release(&headless->offscreen);
    close_device(headless);
    free(headless);
}
