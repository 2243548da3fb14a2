/* A GLES 3.0 context and a framebuffer that need no display. */
#pragma once

#include "base/error.h"

typedef struct Headless Headless;

/* Makes the context current. `gpu` is a device's number from 1, or part of its name in either case.
 * With NULL it uses a GPU where there is one, else Mesa's software device. */
Headless *headless_create(int width, int height, const char *gpu, weald_error *error);

weald_target headless_target(const Headless *headless);

/* The driver's name for the device. It lasts as long as `headless`. */
const char *headless_renderer(const Headless *headless);

/* Waits until everything has been drawn. Fails if the driver could not draw some of it. */
bool headless_finish(const Headless *headless, weald_error *error);

/* Draws a frame of the view, `dt` seconds on, and finishes it. */
bool headless_draw(const Headless *headless, weald_view *view, double dt, weald_error *error);

/* The framebuffer as RGBA bytes, top row first. They last until the next call. */
uint8_t *headless_read(Headless *headless);

void headless_destroy(Headless *headless);
