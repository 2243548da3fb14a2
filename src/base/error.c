#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(weald_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

void error_prefix(weald_error *error, const char *format, ...) {
    const weald_error cause = *error;
    char place[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    error_set(error, "%s: %s", place, cause.message);
}

void host_note(const weald_host *host, const char *format, ...) {
    if (host->note) {
        weald_error note;
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(note.message, sizeof note.message, format, arguments);
        va_end(arguments);
        host->note(host->user, note.message);
    }
}
