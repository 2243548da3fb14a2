#include "gpu/pass_timer.h"

#include <assert.h>

#include "gpu/gl.h"

void pass_timer_start(PassTimer *timer) {
    timer->count = 0;
    if (timer->clock) {
        glFinish();
        timer->lap_start = timer->clock();
    }
}

void pass_timer_lap(PassTimer *timer, const char *name) {
    if (!timer->clock) {
        return;
    }
    assert(timer->count < WEALD_MAX_PASSES);
    glFinish();
    const double now = timer->clock();
    timer->names[timer->count] = name;
    timer->seconds[timer->count++] = now - timer->lap_start;
    timer->lap_start = now;
}
