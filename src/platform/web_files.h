/* Finds what `make web` builds, beside the program or where it is installed. */
#pragma once

#include "platform/inputs.h"

/* Writes the whole of one such file to `sink`, or says how to build it. */
bool web_file_read(const char *name, Inputs *inputs, const weald_sink *sink, weald_error *error);
