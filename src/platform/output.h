/* Writes a file whole or not at all: the bytes go to a draft beside it, which then takes its name.
 */
#pragma once

#include "platform/inputs.h"

/* Writes a file's contents to `sink`. */
typedef bool OutputFunction(void *context, const weald_sink *sink, weald_error *error);

/* After a failure the old file is as it was. Refuses to replace one of `inputs`.
 * Only one output may be under way at a time. */
bool output_write(const char *path, const Inputs *inputs, OutputFunction *function, void *context,
                  weald_error *error);

/* Has Ctrl-C and its like remove the draft before they end the program. */
void output_catch_signals(void);
