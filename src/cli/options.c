#include "cli/options.h"

#include <string.h>
#include <strings.h>

#include "cli/option_defs.h"
#include "platform/machine.h"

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
