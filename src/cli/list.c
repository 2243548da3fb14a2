#include "cli/command.h"

static Status run_list(const Call *call, weald_error *error) {
    for (size_t i = 0; weald_builtin_name(i); i++) {
        const char *name = weald_builtin_name(i);
        weald_source *source = weald_source_open(name, NULL, error);
        if (!source) {
            return STATUS_FAILED;
        }
        const bool tree = weald_source_kind(source) == WEALD_KIND_TREE;
        report_text(call->report, name, tree ? "tree" : "scene");
        weald_source_destroy(source);
    }
    return STATUS_DONE;
}

const Command list_command = {
    .name = "list",
    .usage = "",
    .summary = "List the built-in trees and scenes",
    .options = OPTION(JSON),
    .report = REPORT_ALWAYS,
    .run = run_list,
};
