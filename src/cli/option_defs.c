#include "cli/option_defs.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <string.h>

#define MAX_SIDE 16384
#define MAX_MEGAPIXELS 100
#define MIN_FPS 0.001
#define MAX_FPS 1000
#define MAX_FLIGHT 100000 /* m */
#define MAX_THREADS 1024
#define MAX_TRIANGLES 1000000000

#define QUOTE(text) #text
#define TEXT_OF(macro) QUOTE(macro)
#define FROM_TO(low, high) "from " TEXT_OF(low) " to " TEXT_OF(high)

#define SIDE_RANGE "each side " FROM_TO(1, MAX_SIDE)
#define MOST_PIXELS TEXT_OF(MAX_MEGAPIXELS) " million pixels"

/* Reads exactly `count` finite numbers with `separator` between them. */
static bool parse_numbers(const char *text, char separator, double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtod(text, &end);
        const char expected = i + 1 < count ? separator : '\0';
        if (end == text || *end != expected || !isfinite(numbers[i])) {
            return false;
        }
        text = end + 1;
    }
    return true;
}

static bool parse_number_within(const char *text, double low, double high, double *number) {
    return parse_numbers(text, '\0', number, 1) && *number >= low && *number <= high;
}

/* Reads a whole number that is followed by `after`, and moves *text past both. */
static bool parse_whole(const char **text, char after, int low, int high, int *number) {
    char *end = NULL;
    const long value = strtol(*text, &end, 10);
    if (!isdigit((unsigned char)**text) || *end != after || value < low || value > high) {
        return false;
    }
    *number = (int)value;
    *text = end + 1;
    return true;
}

static bool parse_word(const char *text, const char *const *words, size_t count, size_t *index) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(text, words[i]) == 0) {
            *index = i;
            return true;
        }
    }
    return false;
}

static bool parse_output(Options *options, const char *text) {
    options->output = text;
    return *text != '\0';
}

/* options_parse has made room for one more. */
static bool parse_set(Options *options, const char *text) {
    options->assignments.items[options->assignments.count++] = text;
    return *text != '=' && strchr(text, '=');
}

static bool parse_seed(Options *options, const char *text) {
    return parse_numbers(text, '\0', &options->seed, 1);
}

static bool parse_size(Options *options, const char *text) {
    return parse_whole(&text, 'x', 1, MAX_SIDE, &options->width) &&
           parse_whole(&text, '\0', 1, MAX_SIDE, &options->height) &&
           options->width * options->height <= MAX_MEGAPIXELS * 1000000;
}

static bool parse_view(Options *options, const char *text) {
    options->view = text;
    return *text != '\0';
}

static bool parse_tour(Options *options, const char *text) {
    options->tour = text;
    return *text != '\0';
}

static bool parse_time(Options *options, const char *text) {
    return parse_number_within(text, 0.0, MAX_SECONDS, &options->seconds);
}

const char *const quality_names[] = {
    [WEALD_QUALITY_LOW] = "low",
    [WEALD_QUALITY_MEDIUM] = "medium",
    [WEALD_QUALITY_HIGH] = "high",
};

static bool parse_quality(Options *options, const char *text) {
    size_t index = 0;
    const bool found = parse_word(text, quality_names, COUNT_OF(quality_names), &index);
    options->quality = (weald_quality)index;
    return found;
}

static bool parse_frames(Options *options, const char *text) {
    return parse_whole(&text, ':', 0, MAX_FRAME, &options->first_frame) &&
           parse_whole(&text, '\0', options->first_frame + 1, MAX_FRAME, &options->end_frame);
}

static bool parse_fps(Options *options, const char *text) {
    return parse_number_within(text, MIN_FPS, MAX_FPS, &options->fps);
}

static bool parse_region(Options *options, const char *text) {
    double edges[4] = {0};
    if (!parse_numbers(text, ',', edges, COUNT_OF(edges))) {
        return false;
    }
    const weald_region region = {.x0 = edges[0], .z0 = edges[1], .x1 = edges[2], .z1 = edges[3]};
    options->region = region;
    return region.x0 < region.x1 && region.z0 < region.z1;
}

static bool parse_only(Options *options, const char *text) {
    options->only = text;
    return *text != '\0';
}

static bool parse_tolerance(Options *options, const char *text) {
    const bool parsed = parse_number_within(text, 0.0, WEALD_MAX_TOLERANCE, &options->tolerance);
    options->tolerance = fmax(options->tolerance, DBL_MIN); /* the library takes 0 as the default */
    return parsed;
}

static bool parse_target(Options *options, const char *text) {
    static const char *const names[WEALD_ENGINE_COUNT] = {
        [WEALD_ENGINE_GENERIC] = "generic", [WEALD_ENGINE_GODOT] = "godot",
        [WEALD_ENGINE_UNITY] = "unity",     [WEALD_ENGINE_UNREAL] = "unreal",
        [WEALD_ENGINE_WEB] = "web",         [WEALD_ENGINE_BLENDER] = "blender",
    };
    size_t index = 0;
    const bool found = parse_word(text, names, COUNT_OF(names), &index);
    options->engine = (weald_engine)index;
    return found;
}

static bool parse_triangles(Options *options, const char *text) {
    return parse_whole(&text, '\0', 1, MAX_TRIANGLES, &options->triangles);
}

static bool parse_texture_size(Options *options, const char *text) {
    return parse_whole(&text, '\0', WEALD_MIN_TEXTURE_SIZE, WEALD_MAX_TEXTURE_SIZE,
                       &options->texture_size);
}

static bool parse_snow(Options *options, const char *text) {
    return parse_number_within(text, 0.0, WEALD_MAX_SNOW_DEPTH, &options->snow_depth);
}

static bool parse_flight(Options *options, const char *text) {
    return parse_whole(&text, '\0', 1, MAX_FLIGHT, &options->flight);
}

static bool parse_gpu(Options *options, const char *text) {
    options->gpu = text;
    return text[0] != '\0';
}

static bool parse_threads(Options *options, const char *text) {
    return parse_whole(&text, '\0', 1, MAX_THREADS, &options->threads);
}

static bool parse_samples(Options *options, const char *text) {
    return parse_whole(&text, '\0', 1, WEALD_MAX_SAMPLES, &options->samples);
}

const OptionDef option_defs[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"--output", "-o", "The file to write", "FILE", "a file's name",
                       parse_output},
    [OPTION_SET] = {"--set", NULL, "Change a setting, as in wind.speed=8; may be repeated",
                    "PATH=VALUE", "a setting and its value, such as wind.speed=8", parse_set},
    [OPTION_SEED] = {"--seed", NULL, "Short for --set seed=N", "N", "a number", parse_seed},
    [OPTION_SIZE] = {"--size", NULL,
                     "The picture's size (" TEXT_OF(DEFAULT_WIDTH) "x" TEXT_OF(DEFAULT_HEIGHT) ")",
                     "WxH", "a size such as 1280x720, " SIDE_RANGE ", and at most " MOST_PIXELS,
                     parse_size},
    [OPTION_VIEW] = {"--view", NULL, "One of the scene's named views (start)", "NAME",
                     "a view's name", parse_view},
    [OPTION_TOUR] = {"--tour", NULL, "Play one of the scene's tours", "NAME", "a tour's name",
                     parse_tour},
    [OPTION_TIME] = {"--time", NULL, "How long the world has run (0)", "SECONDS",
                     "seconds " FROM_TO(0, MAX_SECONDS), parse_time},
    [OPTION_QUALITY] = {"--quality", NULL, "low, medium or high (medium)", "LEVEL",
                        "low, medium or high", parse_quality},
    [OPTION_TRANSPARENT] = {"--transparent", NULL, "Draw a tree or a prop alone, with alpha", NULL,
                            NULL, NULL},
    [OPTION_SAMPLES] = {"--samples", NULL,
                        "Average N passes into a finer still (1; 16 with --transparent)", "N",
                        "a whole number " FROM_TO(1, WEALD_MAX_SAMPLES), parse_samples},
    [OPTION_FRAMES] = {"--frames", NULL, "Write frames A to B - 1, to NAME%04d.png or X.mp4", "A:B",
                       "frames such as 0:90, with A below B and B at most " TEXT_OF(MAX_FRAME),
                       parse_frames},
    [OPTION_FPS] = {"--fps", NULL, "Frames a second, for a film (" TEXT_OF(DEFAULT_FPS) ")", "N",
                    "a rate " FROM_TO(MIN_FPS, MAX_FPS), parse_fps},
    [OPTION_REGION] = {"--region", NULL, "Only where X0 <= x < X1 and Z0 <= z < Z1, in metres",
                       "X0,Z0,X1,Z1", "X0,Z0,X1,Z1, with X0 below X1 and Z0 below Z1",
                       parse_region},
    [OPTION_ONLY] = {"--only", NULL, "Only one layer, or ground, or grass", "NAME",
                     "a layer's name, or ground, or grass", parse_only},
    [OPTION_TOLERANCE] = {"--tolerance", NULL,
                          "How far a GLB's ground may stray from the drawn (" TEXT_OF(
                              WEALD_DEFAULT_TOLERANCE) ")",
                          "METRES", "metres " FROM_TO(0, WEALD_MAX_TOLERANCE), parse_tolerance},
    [OPTION_TARGET] = {"--target", NULL, "generic, godot, unity, unreal, web or blender (generic)",
                       "ENGINE", "generic, godot, unity, unreal, web or blender", parse_target},
    [OPTION_LODS] = {"--lods", NULL, "Add the lower levels of detail, as the target takes them",
                     NULL, NULL, NULL},
    [OPTION_TRIANGLES] = {"--triangles", NULL,
                          "The most in a tree's finest level, or with --only ground", "N",
                          "a whole number " FROM_TO(1, MAX_TRIANGLES), parse_triangles},
    [OPTION_TEXTURE_SIZE] = {"--texture-size", NULL,
                             "Pixels along each picture; your own are never enlarged", "N",
                             "pixels " FROM_TO(WEALD_MIN_TEXTURE_SIZE, WEALD_MAX_TEXTURE_SIZE),
                             parse_texture_size},
    [OPTION_SNOW] = {"--snow", NULL, "Lay snow on a tree or a stone, as if so deep round it (0)",
                     "METRES", "metres " FROM_TO(0, WEALD_MAX_SNOW_DEPTH), parse_snow},
    [OPTION_COMPRESS] = {"--compress", NULL,
                         "Meshopt compression, which a loader must be set up for", NULL, NULL,
                         NULL},
    [OPTION_FLIGHT] = {"--flight", NULL, "Fly the drone so far, and time the streaming", "METRES",
                       "whole metres " FROM_TO(1, MAX_FLIGHT), parse_flight},
    [OPTION_GPU] = {"--gpu", NULL, "Which of several to draw on, by its number or part of its name",
                    "GPU", "a number from 1, or part of a name", parse_gpu},
    [OPTION_THREADS] = {"--threads", NULL, "Workers (all cores); never changes the result", "N",
                        "a whole number " FROM_TO(1, MAX_THREADS), parse_threads},
    [OPTION_JSON] = {"--json", NULL, "Print a report as JSON on standard output", NULL, NULL, NULL},
    [OPTION_HELP] = {"--help", "-h", "Show this help", NULL, NULL, NULL},
};
