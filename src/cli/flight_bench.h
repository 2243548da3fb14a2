/* `weald bench --flight`: what a long flight costs in time and memory. */
#pragma once

#include "cli/command.h"
#include "platform/gl/headless.h"

/* Flies the view's drone so many metres, and adds the figures to the report. */
bool flight_bench(weald_view *view, Headless *headless, double metres, Report *report,
                  weald_error *error);
