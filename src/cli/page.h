/* Writes a page: page.html from the web build, and then the source for it to show. */
#pragma once

#include "cli/command.h"

/* Adds the file's size to *bytes. */
bool page_write(const Call *call, const weald_sink *sink, size_t *bytes, weald_error *error);
