#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/scalar.h"
#include "cli/command.h"
#include "platform/desktop.h"
#include "platform/output/output.h"
#include "platform/output/page.h"
#include "platform/web_files.h"

#define NAME_BYTES 256 /* of a file's name, with room for each byte to be escaped */

/* Stands in when no source is named. The page then opens the last visit's work instead. */
static const char unnamed[] = "meadow";

/* A path's last name without its ending, escaped as in a URL. */
static void escape_stem(const char *path, char escaped[3 * NAME_BYTES]) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    const size_t length = MIN(dot ? (size_t)(dot - name) : strlen(name), (size_t)NAME_BYTES - 1);
    *escaped = '\0';
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)name[i];
        escaped += snprintf(escaped, sizeof "%FF", isalnum(byte) ? "%c" : "%%%02X", byte);
    }
}

/* web/studio/start.ts reads this. The stamp tells a new call from a reload. */
static bool append_source(Bytes *page, const Call *call, weald_error *error) {
    char name[3 * NAME_BYTES];
    char attributes[4 * NAME_BYTES];
    escape_stem(call->options->source, name);
    snprintf(attributes, sizeof attributes, "data-name=\"%s\" data-stamp=\"%lld-%lld\"", name,
             (long long)time(NULL), (long long)getpid());
    return page_append_source(page, call->source, attributes, error);
}

static bool write_page(void *context, const weald_sink *sink, weald_error *error) {
    const Bytes *page = context;
    return sink->write(sink->user, page->items, page->count, error);
}

static bool write_studio(const Call *call, const char *path, weald_error *error) {
    const bool has_source =
        call->options->source != unnamed || (call->options->given & SOURCE_OPTIONS);
    Bytes page = {0};
    const weald_sink sink = bytes_sink(&page);
    const bool written = web_file_read("studio.html", call->inputs, &sink, error) &&
                         (!has_source || append_source(&page, call, error)) &&
                         output_write(path, call->inputs, write_page, &page, error);
    free(page.items);
    return written;
}

static Status run_studio(const Call *call, weald_error *error) {
    if (call->options->output) {
        return status_of(write_studio(call, call->options->output, error));
    }
    /* Always the same path, since a browser may keep the work under it. */
    char path[PATH_MAX];
    if (!desktop_cache_path("studio.html", path, error) || !write_studio(call, path, error)) {
        return STATUS_FAILED;
    }
    fprintf(stderr, "The studio is %s\n", path);
    return status_of(desktop_browse(path, error));
}

static bool check_studio(const Options *options, weald_error *error) {
    return !options->output || options_output_ends_with(options, ".html") ||
           FAIL(error, "studio's -o needs a name that ends in .html");
}

const Command studio_command = {
    .name = "studio",
    .usage = "[SOURCE]",
    .summary = "Edit it in the browser",
    .options = SOURCE_OPTIONS | OPTION(OUTPUT),
    .default_source = unnamed,
    .report = REPORT_NEVER,
    .check = check_studio,
    .run = run_studio,
};
