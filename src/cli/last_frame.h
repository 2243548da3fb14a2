/* The report that render and walk end with. */
#pragma once

#include "cli/command.h"

/* Does nothing without --json: the report counts every tree in reach, which can take minutes. */
bool report_last_frame(const Call *call, weald_view *view, const char *renderer,
                       weald_error *error);
