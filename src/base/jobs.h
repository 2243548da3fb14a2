/* A small pool of threads that share out numbered jobs. In the browser it has only the caller. */
#pragma once

#include "base/error.h"

typedef struct Jobs Jobs;

/* Does job number `index`. Jobs run in any order, so each writes only its own result. */
typedef bool JobFunction(void *context, size_t index, weald_error *error);

/* `threads` counts the caller's. */
Jobs *jobs_create(int threads, weald_error *error);

/* Runs jobs 0 to count - 1 and waits for them. If some fail, *error is the lowest one's.
 * A NULL pool, or one that is already busy, runs them on the caller's thread. */
bool jobs_run(Jobs *jobs, size_t count, JobFunction *function, void *context, weald_error *error);

void jobs_destroy(Jobs *jobs);
