#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/addon_files.h"
#include "cli/command.h"
#include "platform/output/output.h"

#define NEW_FOLDER_MODE 0777 /* before the user's umask */
#define ENGINE_NAMES "godot, three, unity or unreal"

typedef struct Addon {
    const char *name;   /* and that of its folder in addons/ */
    const char *folder; /* where the engine looks for it, within a project */
} Addon;

static const Addon addons[] = {
    {"godot", "addons/weald"},
    {"three", "weald"},
    {"unity", "Assets/Weald"},
    {"unreal", "Shaders/Weald"},
};

/* An add-on's files, and where they go. */
typedef struct Installation {
    size_t count, bytes;
    const AddonFile *files[OUTPUT_MAX_FILES];
    char paths[OUTPUT_MAX_FILES][PATH_MAX];
} Installation;

static const Addon *find_addon(const char *name) {
    for (size_t i = 0; i < COUNT_OF(addons); i++) {
        if (strcmp(addons[i].name, name) == 0) {
            return &addons[i];
        }
    }
    return NULL;
}

static bool check_addon(const Options *options, weald_error *error) {
    if (!options->source) {
        return FAIL(error, "addon needs an engine: " ENGINE_NAMES);
    }
    if (!find_addon(options->source)) {
        return FAIL(error, "there is no add-on for \"%s\"; expected " ENGINE_NAMES,
                    options->source);
    }
    return (options->output && *options->output) ||
           FAIL(error, "addon needs -o and the project's folder");
}

static bool list_files(Installation *job, const Addon *addon, const char *project,
                       weald_error *error) {
    const size_t length = strlen(addon->name);
    for (const AddonFile *file = addon_files; file->path; file++) {
        if (strncmp(file->path, addon->name, length) != 0 || file->path[length] != '/') {
            continue;
        }
        assert(job->count < OUTPUT_MAX_FILES);
        if (snprintf(job->paths[job->count], PATH_MAX, "%s/%s%s", project, addon->folder,
                     file->path + length) >= PATH_MAX) {
            return FAIL(error, "the project's path is too long to add %s to", addon->folder);
        }
        job->files[job->count++] = file;
        job->bytes += file->size;
    }
    return job->count > 0 || FAIL(error, "this build has no files in addons/%s", addon->name);
}

/* Makes those on the way to a file that are not there yet. */
static bool make_folders(char *path, weald_error *error) {
    bool made = true;
    for (char *slash = strchr(path + 1, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(path, NEW_FOLDER_MODE) == 0 || errno == EEXIST ||
               FAIL(error, "cannot make the folder %s: %s", path, strerror(errno));
        *slash = '/';
    }
    return made;
}

static bool write_files(void *context, const weald_sink *sinks, weald_error *error) {
    const Installation *job = context;
    bool written = true;
    for (size_t i = 0; written && i < job->count; i++) {
        written = sinks[i].write(sinks[i].user, job->files[i]->bytes, job->files[i]->size, error);
    }
    return written;
}

static bool install(Installation *job, weald_error *error) {
    const char *paths[OUTPUT_MAX_FILES];
    for (size_t i = 0; i < job->count; i++) {
        paths[i] = job->paths[i];
        if (!make_folders(job->paths[i], error)) {
            return false;
        }
    }
    const Inputs none = {0};
    return output_write_together(paths, job->count, &none, write_files, job, error);
}

static Status run_addon(const Call *call, weald_error *error) {
    const Addon *addon = find_addon(call->options->source);
    Installation *job = allocate(1, sizeof *job, error);
    const bool done =
        job && list_files(job, addon, call->options->output, error) && install(job, error);
    if (done) {
        report_text(call->report, "folder", addon->folder);
        report_count(call->report, "files", job->count);
        report_count(call->report, "bytes", job->bytes);
    }
    free(job);
    return status_of(done);
}

const Command addon_command = {
    .name = "addon",
    .usage = "ENGINE -o PROJECT",
    .summary = "Add Weald's files to a project for " ENGINE_NAMES,
    .options = OPTION(OUTPUT) | OPTION(JSON),
    .takes_a_name = true,
    .check = check_addon,
    .run = run_addon,
};
