/* What main.c knows of each command. */
#pragma once

#include "cli/options.h"
#include "platform/inputs.h"
#include "platform/output/report.h"

/* The program's exit status. */
typedef enum Status {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, /* bad input, or a job that failed */
    STATUS_WRONG_CALL = 2,
} Status;

/* Sets the message and is STATUS_WRONG_CALL. */
#define WRONG_CALL(error, ...) (error_set((error), __VA_ARGS__), STATUS_WRONG_CALL)

static inline Status status_of(bool done) {
    return done ? STATUS_DONE : STATUS_FAILED;
}

typedef struct Call {
    const Options *options;
    weald_source *source; /* with --set and --seed applied; NULL if the command takes none */
    Inputs *inputs;
    double start_seconds; /* machine_seconds() before the source was read */
    Report *report;       /* printed once the command is done */
} Call;

typedef struct Command {
    const char *name;
    const char *usage; /* what follows the name */
    const char *summary;
    OptionSet options;          /* one that takes SOURCE_OPTIONS takes a source */
    const char *default_source; /* NULL if one must be named */
    bool takes_a_name;          /* that is not a source; it is in Options.source all the same */
    bool has_window;            /* SDL then turns Ctrl-C into closing it */
    enum {
        REPORT_IF_JSON,
        REPORT_ALWAYS,
        REPORT_NEVER,
    } report;
    /* Refuses options that do not go together, before anything is read. May be NULL. */
    bool (*check)(const Options *options, weald_error *error);
    /* The options that it accepts, but that cannot change this call's result. May be NULL. */
    OptionSet (*ignores)(const Call *call);
    Status (*run)(const Call *call, weald_error *error);
} Command;

extern const Command walk_command;
extern const Command render_command;
extern const Command export_command;
extern const Command addon_command;
extern const Command studio_command;
extern const Command list_command;
extern const Command show_command;
extern const Command bench_command;
