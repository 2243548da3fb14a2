#include "cli/progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "platform/machine.h"

#define QUIET_SECONDS 1.0
#define TERMINAL_SECONDS 0.1 /* between lines */
#define LOG_SECONDS 5.0
#define CLEAR_LINE "\r\033[K"

Progress progress_start(const char *job) {
    return (Progress){
        .job = job,
        .next_seconds = machine_seconds() + QUIET_SECONDS,
        .on_terminal = isatty(STDERR_FILENO),
    };
}

void progress_show(Progress *progress, double share, const char *format, ...) {
    const double now = machine_seconds();
    if (now < progress->next_seconds) {
        return;
    }
    char stage[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(stage, sizeof stage, format, arguments);
    va_end(arguments);
    const int percent = (int)(100.0 * share);
    if (progress->on_terminal) {
        fprintf(stderr, CLEAR_LINE "%s, %d%%", stage, percent);
    } else {
        fprintf(stderr, "%s: %s, %d%%\n", progress->job, stage, percent);
    }
    progress->next_seconds = now + (progress->on_terminal ? TERMINAL_SECONDS : LOG_SECONDS);
    progress->shown = true;
}

void progress_end(Progress *progress, bool succeeded) {
    if (progress->shown && progress->on_terminal) {
        fputs(CLEAR_LINE, stderr);
    }
    if (progress->shown && succeeded) {
        fprintf(stderr, "%s: done\n", progress->job);
    }
}
