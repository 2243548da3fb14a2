#include "cli/command.h"

static Status run_list(const Call *call, weald_error *error) {
    (void)error;
    for (size_t i = 0; weald_builtin_name(i); i++) {
        report_text(call->report, weald_builtin_name(i), weald_kind_name(weald_builtin_kind(i)));
    }
    return STATUS_DONE;
}

const Command list_command = {
    .name = "list",
    .usage = "",
    .summary = "List the built-ins",
    .options = OPTION(JSON),
    .report = REPORT_ALWAYS,
    .run = run_list,
};
