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

/* A job for the background. Its fields are the pool's, and it stays at one address from when it is
 * submitted until it has been finished or cancelled. */
typedef struct Task {
    JobFunction *function;
    void *context;
    size_t index;
    struct Task *next;
    enum {
        TASK_WAITING,
        TASK_RUNNING,
        TASK_DONE,
        TASK_FAILED
    } state;
} Task;

/* Workers take tasks in the order given, whenever jobs_run() does not need them. */
void jobs_submit(Jobs *jobs, Task *task, JobFunction *function, void *context, size_t index);

bool jobs_is_done(Jobs *jobs, const Task *task);

/* Waits for the task, or runs it here if no worker has done so with success. */
bool jobs_finish(Jobs *jobs, Task *task, weald_error *error);

/* Drops the task if it has not begun, and otherwise waits for it. */
void jobs_cancel(Jobs *jobs, Task *task);

/* The clock by which work is rationed. Only differences between its readings mean anything. */
double seconds_now(void);

/* In a pool that has no workers, runs tasks on the caller's thread until `seconds` have passed. */
void jobs_help(Jobs *jobs, double seconds);

/* Waits for the tasks that have begun, and has workers begin no others until jobs_resume(), so that
 * what tasks read can be changed. jobs_run() goes on working. */
void jobs_pause(Jobs *jobs);
void jobs_resume(Jobs *jobs);

/* No task may be left in it. */
void jobs_destroy(Jobs *jobs);
