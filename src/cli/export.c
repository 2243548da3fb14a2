#include "cli/command.h"
#include "platform/output.h"

#define SCENE_OPTIONS (OPTION(REGION) | OPTION(ONLY))

typedef struct Export {
    const weald_source *source;
    weald_export_def def;
    weald_export_report report;
} Export;

static bool write_glb(void *context, const weald_sink *sink, weald_error *error) {
    Export *job = context;
    return weald_export_glb(job->source, &job->def, sink, &job->report, error);
}

static bool write_csv(void *context, const weald_sink *sink, weald_error *error) {
    Export *job = context;
    return weald_export_csv(job->source, &job->def, sink, &job->report, error);
}

static bool check_export(const Options *options, weald_error *error) {
    return options_output_ends_with(options, ".glb") || options_output_ends_with(options, ".csv") ||
           FAIL(error, "export needs -o and a name that ends in .glb or .csv");
}

static Status run_export(const Call *call, weald_error *error) {
    const Options *options = call->options;
    const bool csv = options_output_ends_with(options, ".csv");
    const OptionSet scene_options = options->given & SCENE_OPTIONS;
    if (scene_options && !csv && weald_source_kind(call->source) == WEALD_KIND_TREE) {
        return WRONG_CALL(error, "%s does not apply to a tree", options_first_name(scene_options));
    }
    Export job = {.source = call->source, .def = weald_export_default_def()};
    job.def.region = options->given & OPTION(REGION) ? &options->region : NULL;
    job.def.only = options->only;
    job.def.threads = options->threads;

    output_catch_signals();
    if (!output_write(options->output, call->inputs, csv ? write_csv : write_glb, &job, error)) {
        return STATUS_FAILED;
    }
    report_count(call->report, "triangles", job.report.triangles);
    report_count(call->report, "bytes", job.report.bytes);
    if (csv) {
        report_count(call->report, "rows", job.report.rows);
    }
    if (job.report.growth) {
        report_text(call->report, "growth", job.report.growth);
    }
    return STATUS_DONE;
}

const Command export_command = {
    .name = "export",
    .usage = "SOURCE -o X.glb|X.csv",
    .summary = "Write a tree's mesh, or where a scene's plants stand",
    .options = OPTION(OUTPUT) | SOURCE_OPTIONS | SCENE_OPTIONS | OPTION(THREADS) | OPTION(JSON),
    .check = check_export,
    .run = run_export,
};
