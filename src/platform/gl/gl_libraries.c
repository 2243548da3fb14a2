#include "platform/gl/gl_libraries.h"

/* Hidden, or the drivers would find these in place of the real ones. */
#pragma GCC visibility push(hidden)
#define EGL_NO_X11
#include <EGL/egl.h>
#include <GLES3/gl3.h>
#pragma GCC visibility pop

#include <dlfcn.h>

static void *egl;
static void *gl;

bool gl_libraries_open(weald_error *error) {
    egl = dlopen("libEGL.so.1", RTLD_LAZY);
    gl = egl ? dlopen("libGLESv2.so.2", RTLD_LAZY) : NULL;
    return gl || FAIL(error,
                      "drawing needs EGL and OpenGL ES (%s). Install them and a driver (on Debian "
                      "and Ubuntu: sudo apt install libegl1 libgles2 libegl-mesa0 libgl1-mesa-dri)",
                      dlerror());
}

/* NOLINTBEGIN(bugprone-macro-parentheses): those are a type and two lists */
#define FORWARD(library, Result, name, parameters, arguments)                                      \
    Result name parameters {                                                                       \
        static Result(*real) parameters;                                                           \
        if (!real) {                                                                               \
            *(void **)&real = dlsym(library, #name);                                               \
        }                                                                                          \
        return real arguments;                                                                     \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* A FORWARD for each function in the two headers, from cmake/gl_functions.cmake. */
#include <gl_functions.inc>
