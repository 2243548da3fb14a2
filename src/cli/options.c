#include "cli/options.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "platform/machine.h"

#define DEFAULT_WIDTH 1280
#define DEFAULT_HEIGHT 720
#define DEFAULT_FPS 30

#define MAX_SIDE 16384
#define MAX_MEGAPIXELS 100
#define MAX_FRAME 1000000
#define MIN_FPS 0.001
#define MAX_FPS 1000
#define MAX_FLIGHT 100000 /* m */
#define MAX_THREADS 1024
#define MAX_TRIANGLES 1000000000

#define QUOTE(text) #text
#define TEXT_OF(macro) QUOTE(macro)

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

static bool parse_target(Options *options, const char *text) {
    static const char *const names[WEALD_ENGINE_COUNT] = {
        [WEALD_ENGINE_GENERIC] = "generic", [WEALD_ENGINE_GODOT] = "godot",
        [WEALD_ENGINE_UNITY] = "unity",     [WEALD_ENGINE_UNREAL] = "unreal",
        [WEALD_ENGINE_WEB] = "web",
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

static bool parse_flight(Options *options, const char *text) {
    return parse_whole(&text, '\0', 1, MAX_FLIGHT, &options->flight);
}

static bool parse_threads(Options *options, const char *text) {
    return parse_whole(&text, '\0', 1, MAX_THREADS, &options->threads);
}

typedef struct OptionDef {
    const char *name;
    const char *short_name; /* may be NULL */
    const char *help;
    /* These three are NULL for an option that takes no value. */
    const char *value;
    const char *expected;
    bool (*parse)(Options *options, const char *text);
} OptionDef;

static const OptionDef option_defs[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"--output", "-o", "The file to write", "FILE", "a file's name",
                       parse_output},
    [OPTION_SET] = {"--set", NULL, "Change a setting, as in wind.speed=8; may be repeated",
                    "PATH=VALUE", "a setting and its value, such as wind.speed=8", parse_set},
    [OPTION_SEED] = {"--seed", NULL, "Short for --set seed=N", "N", "a number", parse_seed},
    [OPTION_SIZE] = {"--size", NULL,
                     "The picture's size (" TEXT_OF(DEFAULT_WIDTH) "x" TEXT_OF(DEFAULT_HEIGHT) ")",
                     "WxH",
                     "a size such as 1280x720, each side from 1 to " TEXT_OF(
                         MAX_SIDE) ", and at most " TEXT_OF(MAX_MEGAPIXELS) " million pixels",
                     parse_size},
    [OPTION_VIEW] = {"--view", NULL, "One of the scene's named views (start)", "NAME",
                     "a view's name", parse_view},
    [OPTION_TIME] = {"--time", NULL, "How long the world has run (0)", "SECONDS",
                     "seconds from 0 to " TEXT_OF(MAX_SECONDS), parse_time},
    [OPTION_QUALITY] = {"--quality", NULL, "low, medium or high (medium)", "LEVEL",
                        "low, medium or high", parse_quality},
    [OPTION_TRANSPARENT] = {"--transparent", NULL, "Draw a tree alone, with alpha", NULL, NULL,
                            NULL},
    [OPTION_FRAMES] = {"--frames", NULL, "Write frames A to B - 1, with -o NAME%04d.png", "A:B",
                       "frames such as 0:90, with A below B and B at most " TEXT_OF(MAX_FRAME),
                       parse_frames},
    [OPTION_FPS] = {"--fps", NULL, "Frames a second, for --frames (" TEXT_OF(DEFAULT_FPS) ")", "N",
                    "a rate from " TEXT_OF(MIN_FPS) " to " TEXT_OF(MAX_FPS), parse_fps},
    [OPTION_REGION] = {"--region", NULL, "Only where X0 <= x < X1 and Z0 <= z < Z1, in metres",
                       "X0,Z0,X1,Z1", "X0,Z0,X1,Z1, with X0 below X1 and Z0 below Z1",
                       parse_region},
    [OPTION_ONLY] = {"--only", NULL, "Only one layer, or ground, or grass", "NAME",
                     "a layer's name, or ground, or grass", parse_only},
    [OPTION_TARGET] = {"--target", NULL, "generic, godot, unity, unreal or web (generic)", "ENGINE",
                       "generic, godot, unity, unreal or web", parse_target},
    [OPTION_LODS] = {"--lods", NULL, "Add the lower levels of detail, as the target takes them",
                     NULL, NULL, NULL},
    [OPTION_TRIANGLES] = {"--triangles", NULL, "The most that a tree's finest level may have", "N",
                          "a whole number from 1 to " TEXT_OF(MAX_TRIANGLES), parse_triangles},
    [OPTION_TEXTURE_SIZE] = {"--texture-size", NULL,
                             "Pixels along each picture; your own are never enlarged", "N",
                             "pixels from " TEXT_OF(WEALD_MIN_TEXTURE_SIZE) " to " TEXT_OF(
                                 WEALD_MAX_TEXTURE_SIZE),
                             parse_texture_size},
    [OPTION_FLIGHT] = {"--flight", NULL, "Fly the drone so far, and time the streaming", "METRES",
                       "whole metres from 1 to " TEXT_OF(MAX_FLIGHT), parse_flight},
    [OPTION_THREADS] = {"--threads", NULL, "Workers (all cores); never changes the result", "N",
                        "a whole number from 1 to " TEXT_OF(MAX_THREADS), parse_threads},
    [OPTION_JSON] = {"--json", NULL, "Print a report as JSON on standard output", NULL, NULL, NULL},
    [OPTION_HELP] = {"--help", "-h", "Show this help", NULL, NULL, NULL},
};

static bool is_name(const char *name, const char *text, size_t length) {
    return name && strlen(name) == length && strncmp(name, text, length) == 0;
}

/* OPTION_COUNT if the first `length` characters name no option. */
static Option find_option(const char *text, size_t length) {
    Option option = 0;
    while (option < OPTION_COUNT && !is_name(option_defs[option].name, text, length) &&
           !is_name(option_defs[option].short_name, text, length)) {
        option++;
    }
    return option;
}

typedef struct Parser {
    Options *options;
    char **next; /* the arguments not yet read */
    const char *command;
    OptionSet allowed;
} Parser;

/* `attached` is what followed "=" in the option's own argument, or NULL. */
static bool parse_value(Parser *parser, const OptionDef *def, const char *attached,
                        weald_error *error) {
    if (!def->parse) {
        return !attached || FAIL(error, "%s takes no value", def->name);
    }
    if (!attached && !*parser->next) {
        return FAIL(error, "%s needs %s", def->name, def->expected);
    }
    const char *value = attached ? attached : *parser->next++;
    return def->parse(parser->options, value) ||
           FAIL(error, "%s is \"%s\"; expected %s", def->name, value, def->expected);
}

static bool parse_option(Parser *parser, const char *argument, weald_error *error) {
    const size_t length = strcspn(argument, "=");
    const Option option = find_option(argument, length);
    if (option == OPTION_COUNT) {
        return FAIL(error, "there is no option %.*s", (int)length, argument);
    }
    if (!(parser->allowed & (1u << option))) {
        return FAIL(error, "%.*s does not apply to %s", (int)length, argument, parser->command);
    }
    parser->options->given |= 1u << option;
    const char *attached = argument[length] == '=' ? argument + length + 1 : NULL;
    return parse_value(parser, &option_defs[option], attached, error);
}

static bool parse_source(Options *options, const char *argument, weald_error *error) {
    if (options->source) {
        return FAIL(error, "expected one source, but got \"%s\" and \"%s\"", options->source,
                    argument);
    }
    options->source = argument;
    return true;
}

bool options_parse(Options *options, char **arguments, const char *command, OptionSet allowed,
                   weald_error *error) {
    *options = (Options){
        .width = DEFAULT_WIDTH,
        .height = DEFAULT_HEIGHT,
        .quality = WEALD_QUALITY_MEDIUM,
        .fps = DEFAULT_FPS,
        .threads = machine_cores(),
    };
    Parser parser = {options, arguments, command, allowed};
    bool done = true;
    while (done && *parser.next) {
        const char *argument = *parser.next++;
        done = ARRAY_RESERVE(&options->assignments, options->assignments.count + 1, error) &&
               (argument[0] == '-' ? parse_option(&parser, argument, error)
                                   : parse_source(options, argument, error));
    }
    return done;
}

const char *options_first_name(OptionSet set) {
    return option_defs[ffs((int)set) - 1].name;
}

bool options_output_ends_with(const Options *options, const char *ending) {
    const char *dot = options->output ? strrchr(options->output, '.') : NULL;
    return dot && strcasecmp(dot, ending) == 0;
}

static bool apply_settings(weald_source *source, const Options *options, weald_error *error) {
    for (size_t i = 0; i < options->assignments.count; i++) {
        if (!weald_source_set(source, options->assignments.items[i], error)) {
            return false;
        }
    }
    if (options->given & OPTION(SEED)) {
        char assignment[32];
        snprintf(assignment, sizeof assignment, "seed=%.17g", options->seed);
        return weald_source_set(source, assignment, error);
    }
    return true;
}

weald_source *options_open_source(const Options *options, const weald_host *host,
                                  weald_error *error) {
    weald_source *source = weald_source_open(options->source, host, error);
    if (source && !apply_settings(source, options, error)) {
        weald_source_destroy(source);
        return NULL;
    }
    return source;
}

weald_view_def options_view_def(const Options *options) {
    weald_view_def def = weald_view_default_def();
    def.quality = options->quality;
    def.view = options->view;
    def.drift = false;
    def.transparent = options->given & OPTION(TRANSPARENT);
    return def;
}

void options_print_help(OptionSet set, FILE *stream) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const OptionDef *def = &option_defs[option];
        if (set & (1u << option)) {
            char call[32];
            snprintf(call, sizeof call, "%s %s", def->name, def->value ? def->value : "");
            fprintf(stream, "  %2s%c %-21s %s\n", def->short_name ? def->short_name : "",
                    def->short_name ? ',' : ' ', call, def->help);
        }
    }
}

void options_release(Options *options) {
    free(options->assignments.items);
}
