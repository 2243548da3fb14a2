/* Tells a file's format by what it holds, and by its name only where that cannot say. */
#pragma once

#include <weald/weald.h>

#define NO_FORMAT (-1)

/* A weald_file_format, or NO_FORMAT. CSV has no mark, so it is never the answer. */
int format_identify(const weald_file *file);

/* As a user would call it. */
const char *format_name(weald_file_format format);

/* For a known format that Weald does not read, what it is and what to do; otherwise NULL. */
const char *format_refusal(const weald_file *file);
