/* Picks the command, opens its source, and turns the outcome into a message and an exit status. */
#include <errno.h>
#include <string.h>

#include "cli/command.h"
#include "platform/machine.h"
#include "platform/output/output.h"

static const Command *const commands[] = {
    &walk_command,   &render_command, &export_command, &addon_command,
    &studio_command, &list_command,   &show_command,   &bench_command,
};

static void print_overview(FILE *stream) {
    fputs("Weald grows trees, grass and land from a few lines of JSON.\n\n"
          "Usage: weald COMMAND [OPTIONS]\n\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Command *command = commands[i];
        fprintf(stream, "  %-6s %-28s %s\n", command->name, command->usage, command->summary);
    }
    fputs("\nSOURCE is a tree or a scene: a built-in name, a Weald file or an EZ-Tree file.\n"
          "\"weald COMMAND --help\" lists a command's options, and \"weald --version\" the "
          "version.\n",
          stream);
}

static void print_help(const Command *command) {
    printf("Usage: weald %s [OPTIONS] %s\n\n%s.\n\n", command->name, command->usage,
           command->summary);
    options_print_help(command->options | OPTION(HELP), stdout);
}

static const Command *find_command(const char *name) {
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i]->name, name) == 0) {
            return commands[i];
        }
    }
    return NULL;
}

static bool takes_source(const Command *command) {
    return command->options & SOURCE_OPTIONS;
}

static bool check_call(const Command *command, const Options *options, weald_error *error) {
    if (options->source && !takes_source(command) && !command->takes_a_name) {
        return FAIL(error, "%s takes no source, but got \"%s\"", command->name, options->source);
    }
    if (!options->source && takes_source(command)) {
        return FAIL(error, "%s needs a source: a file, or a name from \"weald list\"",
                    command->name);
    }
    return !command->check || command->check(options, error);
}

static void note_ignored(const Call *call, OptionSet ignored) {
    const weald_host host = inputs_host(call->inputs);
    for (; ignored != 0; ignored &= ignored - 1) {
        host_note(&host, "%s has no effect on this job", options_first_name(ignored));
    }
}

static Status run_and_report(const Command *command, Call call, weald_error *error) {
    const bool json = call.options->given & OPTION(JSON);
    Report report;
    report_start(&report, json);
    call.report = &report;
    if (call.source && command->ignores) {
        note_ignored(&call, call.options->given & command->ignores(&call));
    }
    const Status status = command->run(&call, error);
    if (json && call.inputs && call.inputs->notes.count > 0) {
        const Bytes *notes = &call.inputs->notes;
        report_texts(&report, "notes", (const char *)notes->items, notes->count);
    }
    if (status == STATUS_DONE &&
        (command->report == REPORT_ALWAYS || (command->report == REPORT_IF_JSON && json))) {
        fputs(report_finish(&report), stdout);
    }
    return status;
}

static Status run_with_source(const Command *command, const Options *options, weald_error *error) {
    Inputs inputs = {0};
    const weald_host host = inputs_host(&inputs);
    Call call = {.options = options, .inputs = &inputs, .start_seconds = machine_seconds()};
    Status status = STATUS_FAILED;
    weald_source *source = options_open_source(options, &host, error);
    if (source) {
        call.source = source;
        status = run_and_report(command, call, error);
    }
    weald_source_destroy(source);
    inputs_release(&inputs);
    return status;
}

static Status run_with_options(const Command *command, Options *options, weald_error *error) {
    if (options->given & OPTION(HELP)) {
        print_help(command);
        return STATUS_DONE;
    }
    if (!options->source) {
        options->source = command->default_source;
    }
    if (!check_call(command, options, error)) {
        return STATUS_WRONG_CALL;
    }
    return takes_source(command) ? run_with_source(command, options, error)
                                 : run_and_report(command, (Call){.options = options}, error);
}

static Status run_command(const Command *command, char **arguments) {
    if (!command->has_window) {
        output_catch_signals();
    }
    weald_error error;
    Options options;
    const OptionSet allowed = command->options | OPTION(HELP);
    const Status status = options_parse(&options, arguments, command->name, allowed, &error)
                              ? run_with_options(command, &options, &error)
                              : STATUS_WRONG_CALL;
    options_release(&options);
    if (status != STATUS_DONE) {
        fprintf(stderr, "weald: %s\n", error.message);
    }
    if (status == STATUS_WRONG_CALL) {
        fprintf(stderr, "Try \"weald %s --help\".\n", command->name);
    }
    return status;
}

static Status refuse_command(const char *word) {
    fprintf(stderr, "weald: there is no command \"%s\"\nTry \"weald --help\".\n", word);
    return STATUS_WRONG_CALL;
}

/* `topic` is a command's name, or NULL for the overview. */
static Status run_help(const char *topic) {
    if (!topic) {
        print_overview(stdout);
        return STATUS_DONE;
    }
    const Command *command = find_command(topic);
    if (!command) {
        return refuse_command(topic);
    }
    print_help(command);
    return STATUS_DONE;
}

static Status run(const char *word, char **arguments) {
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        return run_help(arguments[0]);
    }
    if (strcmp(word, "--version") == 0) {
        puts("weald " WEALD_VERSION);
        return STATUS_DONE;
    }
    const Command *command = find_command(word);
    return command ? run_command(command, arguments) : refuse_command(word);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return STATUS_WRONG_CALL;
    }
    machine_return_large_blocks();
    const Status status = run(argv[1], argv + 2);
    if (status == STATUS_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        fprintf(stderr, "weald: cannot write to standard output: %s\n", strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}
