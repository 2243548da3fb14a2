/* The table of options: the names and help of each, and how its value is read. */
#pragma once

#include "cli/options.h"

#define DEFAULT_WIDTH 1280
#define DEFAULT_HEIGHT 720
#define DEFAULT_FPS 30

typedef struct OptionDef {
    const char *name;
    const char *short_name; /* may be NULL */
    const char *help;
    /* These three are NULL for an option that takes no value. */
    const char *value;
    const char *expected;
    bool (*parse)(Options *options, const char *text);
} OptionDef;

extern const OptionDef option_defs[OPTION_COUNT];
