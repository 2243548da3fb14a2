#include "gpu/pass_timer.h"

#include <GLES2/gl2ext.h>
#include <assert.h>

#define NANOSECOND 1e-9

PassTimer pass_timer_create(double (*clock)(void), const size_t *triangles, bool has_queries) {
    PassTimer timer = {.clock = clock, .triangles = triangles};
    if (clock && has_queries) {
        glGenQueries(1, &timer.query);
    }
    return timer;
}

static void begin_lap(PassTimer *timer) {
    timer->lap_triangles = *timer->triangles;
    timer->is_querying = timer->query != 0;
    if (timer->is_querying) {
        glBeginQuery(GL_TIME_ELAPSED_EXT, timer->query);
    }
    timer->lap_start = timer->clock();
}

void pass_timer_stop(PassTimer *timer) {
    if (timer->is_querying) {
        glEndQuery(GL_TIME_ELAPSED_EXT);
        timer->is_querying = false;
    }
}

void pass_timer_start(PassTimer *timer) {
    timer->count = 0;
    if (timer->clock) {
        pass_timer_stop(timer); /* a frame that failed has left its query open */
        glFinish();
        begin_lap(timer);
    }
}

/* 0 if the GPU changed its speed meanwhile, which spoils the count (EXT_disjoint_timer_query). */
static double queried_seconds(const PassTimer *timer) {
    GLuint nanoseconds = 0;
    GLint is_disjoint = GL_FALSE;
    glGetQueryObjectuiv(timer->query, GL_QUERY_RESULT, &nanoseconds);
    glGetIntegerv(GL_GPU_DISJOINT_EXT, &is_disjoint);
    return is_disjoint ? 0.0 : nanoseconds * NANOSECOND;
}

void pass_timer_lap(PassTimer *timer, const char *name) {
    if (!timer->clock) {
        return;
    }
    assert(timer->count < WEALD_MAX_PASSES);
    pass_timer_stop(timer);
    glFinish();
    weald_pass_report *pass = &timer->passes[timer->count++];
    *pass = (weald_pass_report){.name = name,
                                .seconds = timer->clock() - timer->lap_start,
                                .triangles = *timer->triangles - timer->lap_triangles};
    pass->gpu_seconds = timer->query ? queried_seconds(timer) : 0.0;
    begin_lap(timer);
}

void pass_timer_release(PassTimer *timer) {
    pass_timer_stop(timer);
    if (timer->query) {
        glDeleteQueries(1, &timer->query);
    }
}
