/* A framebuffer of any size in the current GL context, whose pixels can be read back. */
#pragma once

#include "base/error.h"

/* Starts as all zeros. */
typedef struct Offscreen {
    weald_target target;
    unsigned color;  /* the GL name of its renderbuffer */
    uint8_t *pixels; /* the picture, and one row more for turning it over */
} Offscreen;

/* `device` is what messages call the GPU. Release it even after a failure. */
bool offscreen_create(Offscreen *offscreen, int width, int height, const char *device,
                      weald_error *error);

/* Waits until everything has been drawn. Fails if the driver could not draw some of it. */
bool offscreen_finish(const char *device, weald_error *error);

/* The framebuffer as RGBA bytes, top row first. They last until the next call. */
uint8_t *offscreen_read(Offscreen *offscreen);

void offscreen_release(Offscreen *offscreen);
