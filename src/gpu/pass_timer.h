/* Times the passes of a frame, for benchmarks. Without a clock it does nothing. */
#pragma once

#include <weald/weald.h>

typedef struct PassTimer {
    double (*clock)(void);
    double lap_start;
    size_t count;
    const char *names[WEALD_MAX_PASSES];
    double seconds[WEALD_MAX_PASSES];
} PassTimer;

void pass_timer_start(PassTimer *timer);

/* Waits for the driver, and puts the time since the last lap down to `name`, which is static. */
void pass_timer_lap(PassTimer *timer, const char *name);
