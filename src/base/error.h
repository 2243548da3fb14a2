/* A user's mistake or a failed allocation fills a weald_error; a programmer's mistake asserts. */
#pragma once

#include <weald/weald.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

void error_set(weald_error *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts the text and ": " before the message, to say where it arose. */
void error_prefix(weald_error *error, const char *format, ...) PRINTF_LIKE(2);

/* Tells the host of something that is no error, if it listens. */
void host_note(const weald_host *host, const char *format, ...) PRINTF_LIKE(2);

/* Sets the message and is false, for `return FAIL(error, ...)`. */
#define FAIL(error, ...) (error_set((error), __VA_ARGS__), false)
