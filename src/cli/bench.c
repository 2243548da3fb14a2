#include "cli/command.h"
#include "cli/flight_bench.h"
#include "cli/samples.h"
#include "platform/gl/headless.h"
#include "platform/machine.h"

#define FRAME_STEP (1.0 / 60.0) /* s */
#define MEDIAN 50

/* A thing is timed until both of these are reached, or MAX_SAMPLES is. */
typedef struct Effort {
    size_t runs;
    double seconds;
} Effort;

static const Effort growth_effort = {.runs = 5, .seconds = 0.3};
static const Effort frame_effort = {.runs = 5, .seconds = 2.0};
static const Effort step_effort = {.runs = 200, .seconds = 0.5};
static const Effort pass_effort = {.runs = 3, .seconds = 0.5};

static bool wants_more(const Samples *samples, Effort effort, double start) {
    return samples->count < MAX_SAMPLES &&
           (samples->count < effort.runs || machine_seconds() - start < effort.seconds);
}

static bool time_growth(const Call *call, weald_tree *tree, weald_error *error) {
    Samples growths = {0};
    for (const double start = machine_seconds(); wants_more(&growths, growth_effort, start);) {
        const double before = machine_seconds();
        if (!weald_tree_grow(tree, call->source, error)) {
            return false;
        }
        samples_add(&growths, machine_seconds() - before);
    }
    size_t vertices = 0;
    size_t indices = 0;
    for (weald_tree_part part = 0; part < WEALD_PART_COUNT; part++) {
        const weald_mesh mesh = weald_tree_mesh(tree, part);
        vertices += mesh.vertex_count;
        indices += mesh.index_count;
    }
    report_number(call->report, "growMs", samples_percentile_ms(&growths, MEDIAN));
    report_count(call->report, "vertices", vertices);
    report_count(call->report, "triangles", indices / 3);
    report_count(call->report, "runs", growths.count);
    return true;
}

static Status bench_tree(const Call *call, weald_error *error) {
    const OptionSet misplaced =
        call->options->given & (PICTURE_OPTIONS | OPTION(FLIGHT) | OPTION(GPU));
    if (misplaced) {
        return WRONG_CALL(error, "%s does not apply to a tree, which bench grows but does not draw",
                          options_first_name(misplaced));
    }
    weald_tree *tree = weald_tree_create(error);
    const bool done = tree && time_growth(call, tree, error);
    weald_tree_destroy(tree);
    return status_of(done);
}

typedef struct Rig {
    const Call *call;
    weald_world *world;
    Headless *headless;
    weald_view *view;
    double growth_seconds; /* that the world took */
} Rig;

/* Replaces the view, and draws its first frame, which pays for shaders and uploads. */
static bool start_view(Rig *rig, double (*pass_clock)(void), weald_error *error) {
    weald_view_def def = options_view_def(rig->call->options);
    def.pass_clock = pass_clock;
    weald_view_destroy(rig->view);
    rig->view = weald_view_create(rig->world, &def, error);
    return rig->view && weald_view_seek(rig->view, rig->call->options->seconds, error) &&
           headless_draw(rig->headless, rig->view, 0.0, error);
}

static bool time_first_frame(Rig *rig, weald_error *error) {
    const Call *call = rig->call;
    if (!start_view(rig, NULL, error)) {
        return false;
    }
    const double seconds = machine_seconds() - call->start_seconds;
    weald_view_report first;
    if (!weald_view_describe(rig->view, &first, error)) {
        return false;
    }
    report_text(call->report, "renderer", headless_renderer(rig->headless));
    report_drawn(call->report, &first);
    report_number(call->report, "firstFrameMs", seconds * 1000.0);
    return true;
}

static bool time_frames(const Rig *rig, weald_error *error) {
    Samples frames = {0};
    for (const double start = machine_seconds(); wants_more(&frames, frame_effort, start);) {
        const double before = machine_seconds();
        if (!headless_draw(rig->headless, rig->view, FRAME_STEP, error)) {
            return false;
        }
        samples_add(&frames, machine_seconds() - before);
    }
    Report *report = rig->call->report;
    report_count(report, "frames", frames.count);
    report_open_group(report, "frameMs");
    report_number(report, "median", samples_percentile_ms(&frames, MEDIAN));
    report_number(report, "p99", samples_percentile_ms(&frames, 99));
    report_close_group(report);
    report_count(report, "peakBytes", machine_peak_bytes());
    return true;
}

/* Steps do all of a frame but its draw calls, in which a software driver would do its own work. */
static bool time_steps(const Rig *rig, weald_error *error) {
    const weald_target target = headless_target(rig->headless);
    Samples steps = {0};
    for (const double start = machine_seconds(); wants_more(&steps, step_effort, start);) {
        const double before = machine_thread_seconds();
        if (!weald_view_prepare(rig->view, FRAME_STEP, &target, error)) {
            return false;
        }
        samples_add(&steps, machine_thread_seconds() - before);
    }
    report_number(rig->call->report, "cpuMs", samples_percentile_ms(&steps, MEDIAN));
    return true;
}

/* A new view has no tiles, so its first frame makes all that it sees. */
static bool time_building(Rig *rig, weald_error *error) {
    weald_view_report first;
    if (!start_view(rig, machine_seconds, error) ||
        !weald_view_describe(rig->view, &first, error)) {
        return false;
    }
    Report *report = rig->call->report;
    report_open_group(report, "buildMs");
    report_number(report, "world", rig->growth_seconds * 1000.0);
    report_number(report, "tiles", first.prepare_seconds * 1000.0);
    report_close_group(report);
    return true;
}

static void report_pass_times(Report *report, const char *key, const weald_view_report *frame,
                              Samples *passes) {
    report_open_group(report, key);
    for (size_t i = 0; i < frame->pass_count; i++) {
        report_number(report, frame->passes[i].name, samples_percentile_ms(&passes[i], MEDIAN));
    }
    report_close_group(report);
}

/* Needs a view with a clock. That waits for each pass, which slows the frame. */
static bool time_passes(const Rig *rig, weald_error *error) {
    Samples by_clock[WEALD_MAX_PASSES] = {0};
    Samples by_gpu[WEALD_MAX_PASSES] = {0};
    bool has_queries = false;
    weald_view_report frame = {0};
    for (const double start = machine_seconds(); wants_more(&by_clock[0], pass_effort, start);) {
        if (!headless_draw(rig->headless, rig->view, FRAME_STEP, error) ||
            !weald_view_describe(rig->view, &frame, error)) {
            return false;
        }
        for (size_t i = 0; i < frame.pass_count; i++) {
            samples_add(&by_clock[i], frame.passes[i].seconds);
            samples_add(&by_gpu[i], frame.passes[i].gpu_seconds);
            has_queries |= frame.passes[i].gpu_seconds > 0.0;
        }
    }
    Report *report = rig->call->report;
    report_pass_times(report, "passMs", &frame, by_clock);
    if (has_queries) {
        report_pass_times(report, "passGpuMs", &frame, by_gpu);
    }
    report_open_group(report, "passTriangles");
    for (size_t i = 0; i < frame.pass_count; i++) {
        report_count(report, frame.passes[i].name, frame.passes[i].triangles);
    }
    report_close_group(report);
    return true;
}

static bool count_overdraw(const Rig *rig, weald_error *error) {
    const weald_target target = headless_target(rig->headless);
    weald_overdraw overdraw;
    if (!weald_view_measure_overdraw(rig->view, &target, &overdraw, error)) {
        return false;
    }
    Report *report = rig->call->report;
    report_open_group(report, "passOverdraw");
    for (size_t i = 0; i < overdraw.pass_count; i++) {
        report_number(report, overdraw.passes[i].name, overdraw.passes[i].layers);
    }
    report_close_group(report);
    return true;
}

static bool time_scene(Rig *rig, weald_error *error) {
    const Call *call = rig->call;
    if (call->options->given & OPTION(FLIGHT)) {
        return flight_bench(rig->view, rig->headless, call->options->flight, call->report, error);
    }
    return time_frames(rig, error) && time_steps(rig, error) && time_building(rig, error) &&
           time_passes(rig, error) && count_overdraw(rig, error);
}

static Status bench_scene(const Call *call, weald_error *error) {
    const Options *options = call->options;
    const double start = machine_seconds();
    Rig rig = {.call = call, .world = weald_world_create(call->source, options->threads, error)};
    rig.growth_seconds = machine_seconds() - start;
    rig.headless =
        rig.world ? headless_create(options->width, options->height, options->gpu, error) : NULL;
    const bool done = rig.headless && time_first_frame(&rig, error) && time_scene(&rig, error) &&
                      report_fingerprint(call->report, rig.world, error);
    weald_view_destroy(rig.view);
    headless_destroy(rig.headless);
    weald_world_destroy(rig.world);
    return status_of(done);
}

static Status run_bench(const Call *call, weald_error *error) {
    const bool tree = weald_source_kind(call->source) == WEALD_KIND_TREE;
    return tree ? bench_tree(call, error) : bench_scene(call, error);
}

const Command bench_command = {
    .name = "bench",
    .usage = "SOURCE",
    .summary = "Time a tree's growth, or a scene's frames",
    .options = SOURCE_OPTIONS | PICTURE_OPTIONS | OPTION(FLIGHT) | OPTION(GPU) | OPTION(THREADS) |
               OPTION(JSON),
    .report = REPORT_ALWAYS,
    .run = run_bench,
};
