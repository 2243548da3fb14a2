/* The table of passes, and the order in which they draw. */
#pragma once

#include "gpu/pass_timer.h"
#include "render/frame/pass.h"

/* In the order in which they gather. */
typedef enum PassId {
    PASS_GROUND, /* first, as it finds out whether the mirror is needed */
    PASS_GRASS,
    PASS_TREES,
    PASS_SCATTER,
    PASS_BODIES,
    PASS_SKY,
    PASS_FALL,
    PASS_COUNT,
} PassId;

/* Starts as all zeros. */
typedef struct Passes {
    void *states[PASS_COUNT]; /* NULL for one that is left out */
} Passes;

/* Whether passes_recreate() would make any, and so ask the driver for errors, which may stall. */
bool passes_need_recreating(const Passes *passes, const Frame *frame, unsigned stale);

/* Makes those that `stale` puts out of date, in place of the old. After a failure it is as it was.
 * Call passes_refresh() before the next frame. */
bool passes_recreate(Passes *passes, const Frame *frame, unsigned stale, weald_error *error);

void passes_refresh(const Passes *passes, Frame *frame, unsigned stale);
TileCaches passes_caches(const Passes *passes, const Frame *frame);
bool passes_gather(const Passes *passes, Frame *frame, weald_error *error);
void passes_prepare(const Passes *passes, Frame *frame);

/* A view is drawn in steps, which count from 0. The name is NULL past the last. */
const char *passes_step_name(size_t step);
bool passes_step_draws(const Passes *passes, size_t step, ViewId view);
void passes_draw_step(const Passes *passes, Frame *frame, size_t step, ViewId view);

/* Draws all that a view shows. `timer`, which may be NULL, gets a lap for each step. */
void passes_draw(const Passes *passes, Frame *frame, ViewId view, PassTimer *timer);

void passes_release(Passes *passes);
