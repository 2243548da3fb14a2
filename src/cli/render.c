#include <limits.h>
#include <math.h>

#include "cli/command.h"
#include "cli/frame_name.h"
#include "cli/last_frame.h"
#include "cli/progress.h"
#include "platform/gl/headless.h"
#include "platform/output/film.h"
#include "platform/output/output.h"

/* A cutout is quick to draw, and with fewer its thinnest twigs break up. */
#define CUTOUT_SAMPLES 16
#define FRAME_SLACK 1e-6 /* of a frame, so that rounding adds none to a tour */

typedef struct Job {
    const Call *call;
    int width, height;
    weald_world *world;
    Headless *headless;
    weald_view *view;
    int first_frame, end_frame;
    double seconds; /* of the picture to draw */
    Film film;
} Job;

typedef bool FrameWriter(Job *job, int frame, weald_error *error);

static bool wants_jpeg(const Options *options) {
    return options_output_ends_with(options, ".jpg") || options_output_ends_with(options, ".jpeg");
}

static bool wants_mp4(const Options *options) {
    return options_output_ends_with(options, ".mp4");
}

/* With a tour, a place for the number is enough to ask for them. */
static bool wants_numbered_frames(const Options *options) {
    char name[PATH_MAX];
    weald_error ignored;
    return !wants_mp4(options) &&
           ((options->given & OPTION(FRAMES)) ||
            (options->tour && frame_name(options->output, 0, name, sizeof name, &ignored)));
}

static int samples_of(const Options *options) {
    if (options->given & OPTION(SAMPLES)) {
        return options->samples;
    }
    return options->given & OPTION(TRANSPARENT) ? CUTOUT_SAMPLES : 1;
}

static double time_of_frame(const Options *options, int frame) {
    return options->seconds + frame / options->fps;
}

/* Without --frames, a film is the rest of the tour. */
static bool choose_frames(Job *job, weald_error *error) {
    const Options *options = job->call->options;
    if (options->given & OPTION(FRAMES)) {
        job->first_frame = options->first_frame;
        job->end_frame = options->end_frame;
        return true;
    }
    const double end = weald_view_tour(job->view).seconds;
    const double count = ceil((end - options->seconds) * options->fps - FRAME_SLACK);
    if (count < 1 || count > MAX_FRAME) {
        return FAIL(error, "the tour ends at %g s, which leaves %s; choose some with --frames", end,
                    count < 1 ? "no frames" : "too many frames");
    }
    job->end_frame = (int)count;
    return true;
}

static bool open_view(Job *job, weald_error *error) {
    const Options *options = job->call->options;
    const weald_view_def def = options_view_def(options);
    job->world = weald_world_create(job->call->source, options->threads, error);
    job->headless = job->world
                        ? headless_create(job->width, job->height, job->call->options->gpu, error)
                        : NULL;
    job->view = job->headless ? weald_view_create(job->world, &def, error) : NULL;
    return job->view && weald_view_play_tour(job->view, job->world, options->tour, error);
}

/* The pixels last until the next is drawn. */
static bool draw_picture(const Job *job, Picture *picture, weald_error *error) {
    const Options *options = job->call->options;
    const weald_target target = headless_target(job->headless);
    if (!weald_view_seek(job->view, job->seconds, error) ||
        !weald_view_still(job->view, samples_of(options), &target, error) ||
        !headless_finish(job->headless, error)) {
        return false;
    }
    *picture = (Picture){headless_read(job->headless), target.width, target.height, .channels = 4};
    if (!(options->given & OPTION(TRANSPARENT))) {
        picture_drop_alpha(picture);
    }
    return true;
}

static bool write_picture(void *context, const weald_sink *sink, weald_error *error) {
    const Job *job = context;
    const PictureFormat format = wants_jpeg(job->call->options) ? PICTURE_JPEG : PICTURE_PNG;
    Picture picture;
    return draw_picture(job, &picture, error) && picture_write(&picture, format, sink, error);
}

static bool write_numbered_frame(Job *job, int frame, weald_error *error) {
    char name[PATH_MAX];
    return frame_name(job->call->options->output, frame, name, sizeof name, error) &&
           output_write(name, job->call->inputs, write_picture, job, error);
}

static bool write_film_frame(Job *job, int frame, weald_error *error) {
    (void)frame;
    Picture picture;
    return draw_picture(job, &picture, error) && film_add(&job->film, &picture, error);
}

static bool write_frames(Job *job, FrameWriter *write_frame, weald_error *error) {
    if (!open_view(job, error) || !choose_frames(job, error)) {
        return false;
    }
    const Options *options = job->call->options;
    const int count = job->end_frame - job->first_frame;
    Progress progress = progress_start(options->output);
    bool written = true;
    for (int i = 0; written && i < count; i++) {
        job->seconds = time_of_frame(options, job->first_frame + i);
        progress_show(&progress, (double)i / count, "frame %d of %d", i + 1, count);
        written = write_frame(job, job->first_frame + i, error);
    }
    progress_end(&progress, written);
    return written;
}

/* The encoder is started first, so that the lack of it wastes no time. */
static bool write_mp4(void *context, const weald_sink *sink, weald_error *error) {
    Job *job = context;
    const FilmFormat format = {job->width, job->height, job->call->options->fps};
    if (!film_start(&job->film, format, output_descriptor(sink), error)) {
        return false;
    }
    if (!write_frames(job, write_film_frame, error)) {
        film_abandon(&job->film);
        return false;
    }
    return film_finish(&job->film, error);
}

/* Its colour is kept for squares of two pixels by two. */
static void make_size_even(Job *job) {
    if (job->width % 2 != 0 || job->height % 2 != 0) {
        job->width += job->width % 2;
        job->height += job->height % 2;
        const weald_host host = inputs_host(job->call->inputs);
        host_note(&host, "an MP4's sides are even, so the film is %dx%d", job->width, job->height);
    }
}

static bool write_output(Job *job, weald_error *error) {
    const Options *options = job->call->options;
    if (wants_mp4(options)) {
        make_size_even(job);
        return output_write(options->output, job->call->inputs, write_mp4, job, error);
    }
    if (wants_numbered_frames(options)) {
        return write_frames(job, write_numbered_frame, error);
    }
    return open_view(job, error) &&
           output_write(options->output, job->call->inputs, write_picture, job, error);
}

/* The last frame has the latest time and the longest name. */
static bool check_frames(const Options *options, weald_error *error) {
    const int last = options->end_frame - 1;
    if (time_of_frame(options, last) > MAX_SECONDS) {
        return FAIL(error, "frame %d comes after the latest time, which is %d s", last,
                    MAX_SECONDS);
    }
    char name[PATH_MAX];
    return wants_mp4(options) || frame_name(options->output, last, name, sizeof name, error);
}

static bool check_render(const Options *options, weald_error *error) {
    const bool is_png = options_output_ends_with(options, ".png");
    if (!is_png && !wants_jpeg(options) && !wants_mp4(options)) {
        return FAIL(error, "render needs -o and a name that ends in .png, .jpg or .mp4");
    }
    if (!is_png && (options->given & OPTION(TRANSPARENT))) {
        return FAIL(error, "%s has no alpha, so --transparent needs a name that ends in .png",
                    wants_mp4(options) ? "an MP4" : "a JPEG");
    }
    if (options->given & OPTION(FRAMES)) {
        return check_frames(options, error);
    }
    if (wants_mp4(options)) {
        return options->tour || FAIL(error, "an MP4 needs --tour NAME, or --frames such as 0:90");
    }
    return !(options->given & OPTION(FPS)) || wants_numbered_frames(options) ||
           FAIL(error, "--fps applies only with --frames, or to a tour's film");
}

static Status run_render(const Call *call, weald_error *error) {
    const Options *options = call->options;
    Job job = {call, options->width, options->height, .seconds = options->seconds};
    const bool done = write_output(&job, error) &&
                      report_last_frame(call, job.view, headless_renderer(job.headless), error);
    weald_view_destroy(job.view);
    headless_destroy(job.headless);
    weald_world_destroy(job.world);
    return status_of(done);
}

const Command render_command = {
    .name = "render",
    .usage = "SOURCE -o X.png|jpg|mp4",
    .summary = "Draw a picture or a film, without a display",
    .options = OPTION(OUTPUT) | SOURCE_OPTIONS | PICTURE_OPTIONS | OPTION(TOUR) |
               OPTION(TRANSPARENT) | OPTION(SAMPLES) | OPTION(FRAMES) | OPTION(FPS) | OPTION(GPU) |
               OPTION(THREADS) | OPTION(JSON),
    .check = check_render,
    .run = run_render,
};
