/* Tells on standard error how far a long job has come. A short one says nothing. */
#pragma once

#include "base/error.h"

typedef struct Progress {
    const char *job;
    double next_seconds; /* when a line is next due */
    bool on_terminal;    /* each line then writes over the last */
    bool shown;
} Progress;

/* `job` starts each line, so that jobs which share a log can be told apart. */
Progress progress_start(const char *job);

/* `share` is 0 to 1, and the text names the stage. */
void progress_show(Progress *progress, double share, const char *format, ...) PRINTF_LIKE(3);

void progress_end(Progress *progress, bool succeeded);
