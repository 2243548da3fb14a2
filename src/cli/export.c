#include <string.h>

#include "cli/command.h"
#include "cli/level_files.h"
#include "cli/page.h"
#include "cli/progress.h"
#include "platform/machine.h"
#include "platform/mesh_tools.h"
#include "platform/output/output.h"

#define SCENE_OPTIONS (OPTION(REGION) | OPTION(ONLY) | OPTION(TOLERANCE))
#define GLB_OPTIONS                                                                                \
    (OPTION(TARGET) | OPTION(COMPRESS) | OPTION(LODS) | OPTION(TRIANGLES) | OPTION(TEXTURE_SIZE) | \
     OPTION(SNOW))

typedef struct Export {
    const Call *call;
    weald_export_def def;
    weald_export_report report;
} Export;

static bool write_glb(void *context, const weald_sink *sinks, weald_error *error) {
    Export *job = context;
    return weald_export_glb(job->call->source, &job->def, sinks, &job->report, error);
}

static bool write_csv(void *context, const weald_sink *sink, weald_error *error) {
    Export *job = context;
    return weald_export_csv(job->call->source, &job->def, sink, &job->report, error);
}

static bool write_kit(void *context, const weald_sink *sink, weald_error *error) {
    Export *job = context;
    return weald_export_kit(job->call->source, &job->def, sink, &job->report, error);
}

static bool write_page(void *context, const weald_sink *sink, weald_error *error) {
    Export *job = context;
    return page_write(job->call, sink, &job->report.bytes, error);
}

static void show_progress(void *user, const char *stage, double share) {
    progress_show(user, share, "%s", stage);
}

static bool check_export(const Options *options, weald_error *error) {
    if (options_output_ends_with(options, ".html")) {
        const OptionSet others = options->given & (GLB_OPTIONS | SCENE_OPTIONS);
        return !others || FAIL(error, "%s does not apply to a page", options_first_name(others));
    }
    if (options_output_ends_with(options, ".zip") && options->given & OPTION(TOLERANCE)) {
        return FAIL(error, "--tolerance does not apply to a kit, whose ground is a heightmap");
    }
    const OptionSet glb_options = options->given & (GLB_OPTIONS | OPTION(TOLERANCE));
    if (options_output_ends_with(options, ".csv")) {
        return !glb_options ||
               FAIL(error, "%s does not apply to a CSV file", options_first_name(glb_options));
    }
    return options_output_ends_with(options, ".glb") || options_output_ends_with(options, ".zip") ||
           FAIL(error, "export needs -o and a name that ends in .glb, .csv, .zip or .html");
}

static weald_export_def export_def(const Options *options) {
    weald_export_def def = weald_export_default_def();
    def.region = options->given & OPTION(REGION) ? &options->region : NULL;
    def.region_name = options_first_name(OPTION(REGION));
    def.only = options->only;
    def.tolerance = options->tolerance;
    def.threads = options->threads;
    def.engine = options->engine;
    def.lods = options->given & OPTION(LODS);
    def.triangles = (size_t)options->triangles;
    def.texture_size = options->texture_size;
    def.snow_depth = options->snow_depth;
    def.compress = options->given & OPTION(COMPRESS);
    def.mesh_tools = mesh_tools_start();
    return def;
}

/* X.glb, and X_LOD1.glb and so on where the levels have files of their own. */
static bool write_glb_files(const Call *call, Export *job, weald_error *error) {
    LevelFiles files;
    if (!level_files_name(&files, call->options->output, error)) {
        return false;
    }
    const size_t count = weald_export_glb_count(&job->def);
    const char *paths[WEALD_MAX_GLB_FILES];
    for (size_t level = 0; level < count; level++) {
        paths[level] = files.paths[level];
    }
    if (!output_write_together(paths, count, call->inputs, write_glb, job, error)) {
        return false;
    }
    level_files_remove_stale(&files, count, call->inputs);
    return true;
}

static bool write_files(const Call *call, Export *job, weald_error *error) {
    const Options *options = call->options;
    if (options_output_ends_with(options, ".glb")) {
        return write_glb_files(call, job, error);
    }
    OutputFunction *write = write_page;
    if (options_output_ends_with(options, ".csv")) {
        write = write_csv;
    } else if (options_output_ends_with(options, ".zip")) {
        write = write_kit;
    }
    return output_write(options->output, call->inputs, write, job, error);
}

/* This is no failure, since some regions of a split job may well be empty. */
static void note_if_empty(const Options *options, const weald_export_report *report) {
    const bool is_counted =
        options_output_ends_with(options, ".glb") || options_output_ends_with(options, ".csv");
    if (is_counted && report->triangles == 0 && report->rows == 0) {
        fprintf(stderr, "weald: note: %s is empty, as nothing stands in the part that was chosen\n",
                options->output);
    }
}

static Status run_export(const Call *call, weald_error *error) {
    const Options *options = call->options;
    const bool csv = options_output_ends_with(options, ".csv");
    const OptionSet scene_options = options->given & SCENE_OPTIONS;
    const weald_kind kind = weald_source_kind(call->source);
    if (scene_options && kind != WEALD_KIND_SCENE) {
        return WRONG_CALL(error, "%s does not apply to a %s", options_first_name(scene_options),
                          weald_kind_name(kind));
    }
    if (options->given & OPTION(SNOW) && kind == WEALD_KIND_SCENE) {
        return WRONG_CALL(error, "--snow does not apply to a scene; set weather.snowDepth");
    }
    machine_keep_large_blocks();
    Export job = {.call = call, .def = export_def(options)};
    job.def.impostors = kind != WEALD_KIND_PROP;
    Progress progress = progress_start(options->output);
    job.def.progress = show_progress;
    job.def.user = &progress;
    const bool written = write_files(call, &job, error);
    progress_end(&progress, written);
    if (!written) {
        return STATUS_FAILED;
    }
    note_if_empty(options, &job.report);
    report_count(call->report, "triangles", job.report.triangles);
    report_count(call->report, "bytes", job.report.bytes);
    report_count(call->report, "peakBytes", machine_peak_bytes());
    if (csv) {
        report_count(call->report, "rows", job.report.rows);
    }
    if (kind == WEALD_KIND_SCENE && options_output_ends_with(options, ".glb")) {
        report_number(call->report, "groundError", job.report.ground_error);
    }
    if (job.report.map.is_known) {
        report_map(call->report, &job.report.map);
    }
    if (job.report.growth) {
        report_text(call->report, "growth", job.report.growth);
    }
    return STATUS_DONE;
}

static OptionSet ignored_by_export(const Call *call) {
    const Options *options = call->options;
    OptionSet ignored =
        options_output_ends_with(options, ".html") ? 0 : OPTION(QUALITY) | OPTION(TOUR);
    if (options->only) {
        const bool is_ground = strcmp(options->only, "ground") == 0;
        const bool is_grass = strcmp(options->only, "grass") == 0;
        const bool is_kit = options_output_ends_with(options, ".zip");
        ignored |= is_ground ? 0 : OPTION(TOLERANCE);
        ignored |= is_grass || (is_ground && is_kit) ? OPTION(TRIANGLES) : 0;
        ignored |= is_grass ? OPTION(TEXTURE_SIZE) : 0;
        ignored |= is_ground ? OPTION(LODS) : 0;
    }
    return ignored;
}

const Command export_command = {
    .name = "export",
    .usage = "SOURCE -o X.glb|csv|zip|html",
    .summary = "Write a tree, a prop or a wood, a list of its plants, its parts, or a page",
    .options = OPTION(OUTPUT) | SOURCE_OPTIONS | SCENE_OPTIONS | GLB_OPTIONS | OPTION(QUALITY) |
               OPTION(TOUR) | OPTION(THREADS) | OPTION(JSON),
    .check = check_export,
    .ignores = ignored_by_export,
    .run = run_export,
};
