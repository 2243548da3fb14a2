/* Writes a file whole or not at all: the bytes go to a draft beside it, which then takes
 * its name. */
#pragma once

#include "platform/inputs.h"

#define OUTPUT_MAX_FILES 256

/* Writes each file's contents to its own one of `sinks`. */
typedef bool OutputFunction(void *context, const weald_sink *sinks, weald_error *error);

/* After a failure the old file is as it was. Refuses to replace one of `inputs`.
 * Only one output may be under way at a time. */
bool output_write(const char *path, const Inputs *inputs, OutputFunction *function, void *context,
                  weald_error *error);

/* The same for several files, which appear all together or not at all. */
bool output_write_together(const char *const *paths, size_t count, const Inputs *inputs,
                           OutputFunction *function, void *context, weald_error *error);

/* The draft behind one of an OutputFunction's sinks, for another program to write in its place. */
int output_descriptor(const weald_sink *sink);

/* Has Ctrl-C, a crash and their like say so, and remove the drafts, before they end the program. */
void output_catch_signals(void);
