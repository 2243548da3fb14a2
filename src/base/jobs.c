#include "base/jobs.h"

#include <pthread.h>

#include "base/memory.h"

#ifdef __EMSCRIPTEN__
#define MAX_THREADS 1 /* threads would need special headers from every host */
#else
#define MAX_THREADS 64
#endif

typedef struct Batch {
    JobFunction *function;
    void *context;
    size_t end; /* the count, or the lowest job that has failed */
    size_t next;
    size_t running;
    weald_error *error;
} Batch;

struct Jobs {
    pthread_mutex_t lock; /* guards the batch and `closing` */
    pthread_cond_t changed;
    Batch *batch; /* NULL while idle */
    bool closing;
    int worker_count;
    pthread_t workers[MAX_THREADS];
};

/* Runs the batch's next job, if it has one. The lock is held before and after. */
static bool run_next(Jobs *jobs) {
    Batch *batch = jobs->batch;
    if (!batch || batch->next >= batch->end) {
        return false;
    }
    const size_t index = batch->next++;
    batch->running++;
    pthread_mutex_unlock(&jobs->lock);

    weald_error error;
    const bool done = batch->function(batch->context, index, &error);

    pthread_mutex_lock(&jobs->lock);
    if (!done && index < batch->end) {
        batch->end = index;
        *batch->error = error;
    }
    if (--batch->running == 0) {
        pthread_cond_broadcast(&jobs->changed);
    }
    return true;
}

static void *work(void *pool) {
    Jobs *jobs = pool;
    pthread_mutex_lock(&jobs->lock);
    while (!jobs->closing) {
        if (!run_next(jobs)) {
            pthread_cond_wait(&jobs->changed, &jobs->lock);
        }
    }
    pthread_mutex_unlock(&jobs->lock);
    return NULL;
}

Jobs *jobs_create(int threads, weald_error *error) {
    Jobs *jobs = allocate(1, sizeof *jobs, error);
    if (!jobs) {
        return NULL;
    }
    pthread_mutex_init(&jobs->lock, NULL);
    pthread_cond_init(&jobs->changed, NULL);
    for (int running = 1; running < threads && running < MAX_THREADS; running++) {
        if (pthread_create(&jobs->workers[jobs->worker_count], NULL, work, jobs) != 0) {
            break; /* fewer threads give the same result */
        }
        jobs->worker_count++;
    }
    return jobs;
}

/* Works through the batch with the pool's help. False, with nothing done, if the pool is busy. */
static bool share_out(Jobs *jobs, Batch *batch) {
    pthread_mutex_lock(&jobs->lock);
    const bool idle = jobs->batch == NULL;
    if (idle) {
        jobs->batch = batch;
        pthread_cond_broadcast(&jobs->changed);
        while (batch->next < batch->end || batch->running > 0) {
            if (!run_next(jobs)) {
                pthread_cond_wait(&jobs->changed, &jobs->lock);
            }
        }
        jobs->batch = NULL;
    }
    pthread_mutex_unlock(&jobs->lock);
    return idle;
}

bool jobs_run(Jobs *jobs, size_t count, JobFunction *function, void *context, weald_error *error) {
    Batch batch = {.function = function, .context = context, .end = count, .error = error};
    if (jobs && count > 1 && share_out(jobs, &batch)) {
        return batch.end == count;
    }
    for (size_t index = 0; index < count; index++) {
        if (!function(context, index, error)) {
            return false;
        }
    }
    return true;
}

void jobs_destroy(Jobs *jobs) {
    if (!jobs) {
        return;
    }
    pthread_mutex_lock(&jobs->lock);
    jobs->closing = true;
    pthread_cond_broadcast(&jobs->changed);
    pthread_mutex_unlock(&jobs->lock);
    for (int i = 0; i < jobs->worker_count; i++) {
        pthread_join(jobs->workers[i], NULL);
    }
    pthread_cond_destroy(&jobs->changed);
    pthread_mutex_destroy(&jobs->lock);
    free(jobs);
}
