#include "cli/command.h"

/* main() checks the stream for errors at the end. */
static bool print_bytes(void *stream, const void *bytes, size_t size, weald_error *error) {
    (void)error;
    fwrite(bytes, 1, size, stream);
    return true;
}

static Status run_show(const Call *call, weald_error *error) {
    const weald_sink sink = {.write = print_bytes, .user = stdout};
    return status_of(weald_source_write(call->source, &sink, error));
}

const Command show_command = {
    .name = "show",
    .usage = "SOURCE",
    .summary = "Print every setting, as a Weald file",
    .options = SOURCE_OPTIONS | OPTION(JSON), /* what it prints is JSON either way */
    .report = REPORT_NEVER,
    .run = run_show,
};
