/* Draws a scene into a GL context of the program's own, and prints the picture as a PPM file.
 *     draw meadow > meadow.ppm
 * The context here needs no display. One from SDL or GLFW does as well, if it is OpenGL ES 3.0. */
#include <stdio.h>
#include <stdlib.h>

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <weald/weald.h>

#define WIDTH 320
#define HEIGHT 180

static bool make_context(void) {
    const EGLint needs[] = {
        EGL_SURFACE_TYPE,
        EGL_PBUFFER_BIT, /* off screen */
        EGL_RENDERABLE_TYPE,
        EGL_OPENGL_ES3_BIT, /* version 3 */
        EGL_RED_SIZE,
        8, /* bits */
        EGL_NONE,
    };
    const EGLint size[] = {EGL_WIDTH, WIDTH, EGL_HEIGHT, HEIGHT, EGL_NONE};
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    EGLConfig config = NULL;
    EGLint count = 0;
    if (!eglInitialize(display, NULL, NULL) ||
        !eglChooseConfig(display, needs, &config, 1, &count) || count == 0) {
        return false;
    }
    EGLSurface surface = eglCreatePbufferSurface(display, config, size);
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, version);
    return surface && context && eglMakeCurrent(display, surface, surface, context);
}

/* GL's first row is the bottom one, and a PPM file's is the top. */
static void print_picture(void) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    printf("P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int y = HEIGHT - 1; y >= 0; y--) {
        unsigned char row[WIDTH][4];
        glReadPixels(0, y, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
        for (int x = 0; x < WIDTH; x++) {
            fwrite(row[x], 1, 3, stdout);
        }
    }
}

int main(int argc, char **argv) {
    if (!make_context()) {
        fputs("EGL has no OpenGL ES 3.0 context to give\n", stderr);
        return EXIT_FAILURE;
    }
    const int threads = 4;
    const weald_host disk = weald_disk_host();
    const weald_view_def def = weald_view_default_def();
    weald_error error;
    weald_source *source = weald_source_open(argc > 1 ? argv[1] : "meadow", &disk, &error);
    weald_world *world = source ? weald_world_create(source, threads, &error) : NULL;
    weald_view *view = world ? weald_view_create(world, &def, &error) : NULL;

    /* A game does this in its loop, after passing its input to weald_view_event(). */
    const weald_target target = {.framebuffer = 0, .width = WIDTH, .height = HEIGHT};
    const bool drawn = view && weald_view_frame(view, 1.0 / 60, &target, &error);
    if (drawn) {
        print_picture();
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    weald_view_destroy(view);
    weald_world_destroy(world);
    weald_source_destroy(source);
    return drawn ? EXIT_SUCCESS : EXIT_FAILURE;
}
