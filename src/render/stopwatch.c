#include "render/stopwatch.h"

#include <assert.h>

#include "render/gl.h"

void stopwatch_start(Stopwatch *watch) {
    watch->count = 0;
    if (watch->clock) {
        glFinish();
        watch->lap_start = watch->clock();
    }
}

void stopwatch_lap(Stopwatch *watch, const char *name) {
    if (!watch->clock) {
        return;
    }
    assert(watch->count < WEALD_MAX_PASSES);
    glFinish();
    const double now = watch->clock();
    watch->names[watch->count] = name;
    watch->seconds[watch->count++] = now - watch->lap_start;
    watch->lap_start = now;
}
