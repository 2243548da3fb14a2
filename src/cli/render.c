#include <limits.h>

#include "cli/command.h"
#include "cli/frame_name.h"
#include "cli/last_frame.h"
#include "cli/progress.h"
#include "platform/headless.h"
#include "platform/output.h"
#include "platform/picture.h"

/* A cutout is quick to draw, and with fewer its thinnest twigs break up. */
#define CUTOUT_SAMPLES 16

typedef struct Shot {
    Headless *headless;
    weald_view *view;
    bool transparent;
    int samples;
    double seconds;
} Shot;

static bool write_shot(void *context, const weald_sink *sink, weald_error *error) {
    const Shot *shot = context;
    const weald_target target = headless_target(shot->headless);
    if (!weald_view_seek(shot->view, shot->seconds, error) ||
        !weald_view_still(shot->view, shot->samples, &target, error) ||
        !headless_finish(shot->headless, error)) {
        return false;
    }
    Picture picture = {
        .pixels = headless_read(shot->headless),
        .width = target.width,
        .height = target.height,
        .channels = 4,
    };
    if (!shot->transparent) {
        picture_drop_alpha(&picture);
    }
    return picture_write_png(&picture, sink, error);
}

static double time_of_frame(const Options *options, int frame) {
    return options->seconds + frame / options->fps;
}

static bool write_film(const Call *call, Shot *shot, weald_error *error) {
    const Options *options = call->options;
    const int count = options->end_frame - options->first_frame;
    Progress progress = progress_start(options->output);
    bool written = true;
    for (int i = 0; written && i < count; i++) {
        const int frame = options->first_frame + i;
        char name[PATH_MAX];
        shot->seconds = time_of_frame(options, frame);
        progress_show(&progress, (double)i / count, "frame %d of %d", i + 1, count);
        written = frame_name(options->output, frame, name, sizeof name, error) &&
                  output_write(name, call->inputs, write_shot, shot, error);
    }
    progress_end(&progress, written);
    return written;
}

static bool write_pictures(const Call *call, Shot *shot, weald_error *error) {
    const Options *options = call->options;
    const bool done = options->given & OPTION(FRAMES)
                          ? write_film(call, shot, error)
                          : output_write(options->output, call->inputs, write_shot, shot, error);
    return done && report_last_frame(call, shot->view, headless_renderer(shot->headless), error);
}

/* The last frame has the latest time and the longest name. */
static bool check_film(const Options *options, weald_error *error) {
    const int last = options->end_frame - 1;
    if (time_of_frame(options, last) > MAX_SECONDS) {
        return FAIL(error, "frame %d comes after the latest time, which is %d s", last,
                    MAX_SECONDS);
    }
    char name[PATH_MAX];
    return frame_name(options->output, last, name, sizeof name, error);
}

static bool check_render(const Options *options, weald_error *error) {
    if (!options_output_ends_with(options, ".png")) {
        return FAIL(error, "render needs -o and a name that ends in .png");
    }
    if (options->given & OPTION(FRAMES)) {
        return check_film(options, error);
    }
    return !(options->given & OPTION(FPS)) || FAIL(error, "--fps applies only with --frames");
}

static int samples_of(const Options *options) {
    if (options->given & OPTION(SAMPLES)) {
        return options->samples;
    }
    return options->given & OPTION(TRANSPARENT) ? CUTOUT_SAMPLES : 1;
}

static Status run_render(const Call *call, weald_error *error) {
    const Options *options = call->options;
    const weald_view_def def = options_view_def(options);
    Shot shot = {.transparent = def.transparent,
                 .samples = samples_of(options),
                 .seconds = options->seconds};

    weald_world *world = weald_world_create(call->source, options->threads, error);
    shot.headless = world ? headless_create(options->width, options->height, error) : NULL;
    shot.view = shot.headless ? weald_view_create(world, &def, error) : NULL;
    const bool done = shot.view && write_pictures(call, &shot, error);

    weald_view_destroy(shot.view);
    headless_destroy(shot.headless);
    weald_world_destroy(world);
    return status_of(done);
}

const Command render_command = {
    .name = "render",
    .usage = "SOURCE -o X.png",
    .summary = "Draw a picture or a film's frames, without a display",
    .options = OPTION(OUTPUT) | SOURCE_OPTIONS | PICTURE_OPTIONS | OPTION(TRANSPARENT) |
               OPTION(SAMPLES) | OPTION(FRAMES) | OPTION(FPS) | OPTION(THREADS) | OPTION(JSON),
    .check = check_render,
    .run = run_render,
};
