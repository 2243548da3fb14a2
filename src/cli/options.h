/* The options of the command line. */
#pragma once

#include <stdio.h>

#include "base/memory.h"

typedef enum Option {
    OPTION_OUTPUT,
    OPTION_SET,
    OPTION_SEED,
    OPTION_SIZE,
    OPTION_VIEW,
    OPTION_TOUR,
    OPTION_TIME,
    OPTION_QUALITY,
    OPTION_TRANSPARENT,
    OPTION_SAMPLES,
    OPTION_FRAMES,
    OPTION_FPS,
    OPTION_REGION,
    OPTION_ONLY,
    OPTION_TOLERANCE,
    OPTION_TARGET,
    OPTION_LODS,
    OPTION_TRIANGLES,
    OPTION_TEXTURE_SIZE,
    OPTION_SNOW,
    OPTION_COMPRESS,
    OPTION_FLIGHT,
    OPTION_GPU,
    OPTION_THREADS,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_COUNT,
} Option;

/* Options, one bit each. */
typedef unsigned OptionSet;

#define OPTION(NAME) (1u << OPTION_##NAME)
#define SOURCE_OPTIONS (OPTION(SET) | OPTION(SEED))
#define PICTURE_OPTIONS (OPTION(SIZE) | OPTION(VIEW) | OPTION(TIME) | OPTION(QUALITY))

#define MAX_SECONDS 1000000000 /* the latest time of any picture */
#define MAX_FRAME 1000000

extern const char *const quality_names[]; /* by weald_quality */

/* Text points into the program's arguments. */
typedef struct Options {
    OptionSet given;
    const char *source; /* NULL if none was named */
    const char *output;
    ARRAY_OF(const char *) assignments;
    double seed;
    int width, height;
    const char *view;
    const char *tour; /* NULL if none was named */
    double seconds;
    weald_quality quality;
    int samples;
    int first_frame, end_frame;
    double fps;
    weald_region region;
    const char *only;
    double tolerance;  /* m */
    double snow_depth; /* m */
    weald_engine engine;
    int triangles;
    int texture_size;
    int flight;      /* m */
    const char *gpu; /* NULL if none was named */
    int threads;
} Options;

/* Reads a NULL-terminated list of arguments, which may hold one source and the `allowed` options.
 * `command` is for messages. Release *options even after a failure. */
bool options_parse(Options *options, char **arguments, const char *command, OptionSet allowed,
                   weald_error *error);

/* The long name of the first option in a set that is not empty. */
const char *options_first_name(OptionSet set);

/* Whether -o names a file with this ending, in either case. */
bool options_output_ends_with(const Options *options, const char *ending);

/* Opens the source that was named, and applies --set and --seed. */
weald_source *options_open_source(const Options *options, const weald_host *host,
                                  weald_error *error);

weald_view_def options_view_def(const Options *options);

void options_print_help(OptionSet set, FILE *stream);

void options_release(Options *options);
