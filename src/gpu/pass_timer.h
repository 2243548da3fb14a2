/* Times the passes of a frame, for benchmarks. Without a clock it does nothing. */
#pragma once

#include <weald/weald.h>

#include "gpu/gl.h"

typedef struct PassTimer {
    double (*clock)(void);
    const size_t *triangles; /* the frame's running count */
    GLuint query;            /* 0 where the driver has no timer queries */
    bool is_querying;
    double lap_start;
    size_t lap_triangles;
    size_t count;
    weald_pass_report passes[WEALD_MAX_PASSES];
} PassTimer;

/* `clock` may be NULL. */
PassTimer pass_timer_create(double (*clock)(void), const size_t *triangles, bool has_queries);

void pass_timer_start(PassTimer *timer);

/* Waits for the driver, and puts all since the last lap down to `name`, which is static. */
void pass_timer_lap(PassTimer *timer, const char *name);

/* Call it after a frame's last lap. */
void pass_timer_stop(PassTimer *timer);

void pass_timer_release(PassTimer *timer);
