#include "base/jobs.h"

#include <pthread.h>
#include <time.h>

#include "base/memory.h"

#ifdef __EMSCRIPTEN__
#define MAX_THREADS 1 /* threads would need special headers from every host */
#else
#define MAX_THREADS 64
#endif

typedef struct JobGroup {
    JobFunction *function;
    void *context;
    size_t end; /* the count, or the lowest job that has failed */
    size_t next;
    size_t running;
    weald_error *error;
} JobGroup;

struct Jobs {
    pthread_mutex_t lock; /* guards the batch, the tasks and the flags */
    pthread_cond_t changed;
    JobGroup *batch;              /* NULL while idle */
    Task *first_task, *last_task; /* those that are waiting */
    int tasks_running;
    bool paused, closing;
    int worker_count;
    pthread_t workers[MAX_THREADS];
};

/* Runs the batch's next job, if it has one. The lock is held before and after. */
static bool run_next(Jobs *jobs) {
    JobGroup *batch = jobs->batch;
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

/* The lock is held. */
static void unqueue(Jobs *jobs, const Task *task) {
    Task *before = NULL;
    Task **link = &jobs->first_task;
    for (; *link != task; link = &before->next) {
        before = *link;
    }
    *link = task->next;
    if (jobs->last_task == task) {
        jobs->last_task = before;
    }
}

/* Runs the first task, if there is one. The lock is held before and after. */
static bool run_next_task(Jobs *jobs) {
    Task *task = jobs->first_task;
    if (!task || jobs->paused) {
        return false;
    }
    unqueue(jobs, task);
    task->state = TASK_RUNNING;
    jobs->tasks_running++;
    pthread_mutex_unlock(&jobs->lock);

    weald_error unheard; /* whoever finishes a failed task runs it again, and hears why */
    const bool done = task->function(task->context, task->index, &unheard);

    pthread_mutex_lock(&jobs->lock);
    task->state = done ? TASK_DONE : TASK_FAILED;
    jobs->tasks_running--;
    pthread_cond_broadcast(&jobs->changed);
    return true;
}

static void *work(void *pool) {
    Jobs *jobs = pool;
    pthread_mutex_lock(&jobs->lock);
    while (!jobs->closing) {
        if (!run_next(jobs) && !run_next_task(jobs)) {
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
static bool share_out(Jobs *jobs, JobGroup *batch) {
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
    JobGroup batch = {.function = function, .context = context, .end = count, .error = error};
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

void jobs_submit(Jobs *jobs, Task *task, JobFunction *function, void *context, size_t index) {
    *task = (Task){.function = function, .context = context, .index = index};
    pthread_mutex_lock(&jobs->lock);
    if (jobs->last_task) {
        jobs->last_task->next = task;
    } else {
        jobs->first_task = task;
    }
    jobs->last_task = task;
    pthread_cond_broadcast(&jobs->changed);
    pthread_mutex_unlock(&jobs->lock);
}

bool jobs_is_done(Jobs *jobs, const Task *task) {
    pthread_mutex_lock(&jobs->lock);
    const bool done = task->state == TASK_DONE || task->state == TASK_FAILED;
    pthread_mutex_unlock(&jobs->lock);
    return done;
}

void jobs_cancel(Jobs *jobs, Task *task) {
    pthread_mutex_lock(&jobs->lock);
    if (task->state == TASK_WAITING) {
        unqueue(jobs, task);
        task->state = TASK_FAILED;
    }
    while (task->state == TASK_RUNNING) {
        pthread_cond_wait(&jobs->changed, &jobs->lock);
    }
    pthread_mutex_unlock(&jobs->lock);
}

bool jobs_finish(Jobs *jobs, Task *task, weald_error *error) {
    jobs_cancel(jobs, task);
    return task->state == TASK_DONE || task->function(task->context, task->index, error);
}

void jobs_pause(Jobs *jobs) {
    pthread_mutex_lock(&jobs->lock);
    jobs->paused = true;
    while (jobs->tasks_running > 0) {
        pthread_cond_wait(&jobs->changed, &jobs->lock);
    }
    pthread_mutex_unlock(&jobs->lock);
}

void jobs_resume(Jobs *jobs) {
    pthread_mutex_lock(&jobs->lock);
    jobs->paused = false;
    pthread_cond_broadcast(&jobs->changed);
    pthread_mutex_unlock(&jobs->lock);
}

double seconds_now(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void jobs_help(Jobs *jobs, double seconds) {
    if (jobs->worker_count > 0) {
        return;
    }
    const double end = seconds_now() + seconds;
    pthread_mutex_lock(&jobs->lock);
    while (run_next_task(jobs) && seconds_now() < end) {
    }
    pthread_mutex_unlock(&jobs->lock);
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
