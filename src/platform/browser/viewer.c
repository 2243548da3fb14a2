/* The library as web/engine/viewer.ts calls it: numbers and strings only, so that no script knows
 * the layout of a struct. A call that returns false or NULL leaves its reason in viewer_error. */
#include "platform/browser/viewer.h"

#include <string.h>

static ViewerFile *find_file(const Viewer *viewer, const char *path) {
    for (size_t i = 0; i < viewer->files.count; i++) {
        if (strcmp(viewer->files.items[i].path, path) == 0) {
            return &viewer->files.items[i];
        }
    }
    return NULL;
}

static bool read_file(void *user, const char *path, const weald_sink *sink, weald_error *error) {
    Viewer *viewer = user;
    const ViewerFile *file = find_file(viewer, path);
    if (file) {
        return sink->write(sink->user, file->bytes, file->size, error);
    }
    viewer->missing.count = 0;
    return bytes_append(&viewer->missing, path, strlen(path) + 1, error) &&
           FAIL(error, "cannot read %s: there is no such file", path);
}

EXPORTED Viewer *viewer_create(void) {
    weald_error ignored;
    Viewer *viewer = allocate(1, sizeof *viewer, &ignored);
    if (viewer) {
        viewer->host = (weald_host){.read = read_file, .user = viewer};
    }
    return viewer;
}

EXPORTED const char *viewer_error(const Viewer *viewer) {
    return viewer->error.message;
}

/* The file that the draft was last refused for want of, or NULL. */
EXPORTED const char *viewer_missing(const Viewer *viewer) {
    return viewer->missing.count > 0 ? (const char *)viewer->missing.items : NULL;
}

EXPORTED const double *viewer_numbers(const Viewer *viewer) {
    return viewer->numbers;
}

weald_sink viewer_output_sink(Viewer *viewer) {
    viewer->output.count = 0;
    return bytes_sink(&viewer->output);
}

EXPORTED const uint8_t *viewer_output(const Viewer *viewer) {
    return viewer->output.items;
}

EXPORTED size_t viewer_output_size(const Viewer *viewer) {
    return viewer->output.count;
}

static ViewerFile *add_file(Viewer *viewer, const char *path) {
    const ViewerFile file = {.path = allocate_text(path, &viewer->error)};
    if (!file.path || !ARRAY_PUSH(&viewer->files, file, &viewer->error)) {
        free(file.path);
        return NULL;
    }
    return &viewer->files.items[viewer->files.count - 1];
}

/* Returns room for the bytes of a file, which takes the place of any at that path. */
EXPORTED void *viewer_add_file(Viewer *viewer, const char *path, size_t size) {
    ViewerFile *file = find_file(viewer, path);
    file = file ? file : add_file(viewer, path);
    void *bytes = file ? allocate(size, 1, &viewer->error) : NULL;
    if (bytes) {
        free(file->bytes);
        file->bytes = bytes;
        file->size = size;
    }
    return bytes;
}

/* Starts a draft from `name`, or if that is NULL, from what is shown. */
EXPORTED bool viewer_draft(Viewer *viewer, const char *name) {
    viewer->missing.count = 0;
    weald_source_destroy(viewer->draft);
    viewer->draft = name ? weald_source_open(name, &viewer->host, &viewer->error)
                         : weald_source_copy(viewer->source, &viewer->error);
    return viewer->draft != NULL;
}

EXPORTED bool viewer_set(Viewer *viewer, const char *assignment) {
    return weald_source_set(viewer->draft, assignment, &viewer->error);
}

void viewer_accept_draft(Viewer *viewer) {
    weald_source_destroy(viewer->source);
    viewer->source = viewer->draft;
    viewer->draft = NULL;
}

/* Grows the draft afresh, in place of what was shown. `name` is a view's, and `tour` a tour's;
 * either may be NULL. */
EXPORTED bool viewer_grow(Viewer *viewer, weald_quality quality, const char *name, bool drift,
                          const char *tour) {
    weald_view_def def = weald_view_default_def();
    def.quality = quality;
    def.view = name;
    def.drift = drift;
    weald_world *world = NULL;
    weald_view *view = weald_view_grow(viewer->draft, 1, &def, &world, &viewer->error);
    if (!view || !weald_view_play_tour(view, world, tour, &viewer->error)) {
        weald_view_destroy(view);
        weald_world_destroy(world);
        return false;
    }
    weald_view_destroy(viewer->view);
    weald_world_destroy(viewer->world);
    viewer->view = view;
    viewer->world = world;
    viewer_accept_draft(viewer);
    return true;
}

/* Writes every setting to the output. */
EXPORTED bool viewer_write(Viewer *viewer) {
    const weald_sink sink = viewer_output_sink(viewer);
    return weald_source_write(viewer->source, &sink, &viewer->error);
}

/* The same for the draft, with no need to grow it. */
EXPORTED bool viewer_write_draft(Viewer *viewer) {
    const weald_sink sink = viewer_output_sink(viewer);
    return weald_source_write(viewer->draft, &sink, &viewer->error);
}

EXPORTED bool viewer_event(Viewer *viewer, weald_event_kind kind, double x, double y, double width,
                           double height, double seconds, bool secondary) {
    const weald_event event = {
        .kind = kind,
        .x = x,
        .y = y,
        .width = width,
        .height = height,
        .seconds = seconds,
        .secondary = secondary,
    };
    return weald_view_event(viewer->view, &event);
}

EXPORTED weald_player_kind viewer_player(const Viewer *viewer) {
    return weald_view_player_kind(viewer->view);
}

EXPORTED bool viewer_seek(Viewer *viewer, double seconds) {
    return weald_view_seek(viewer->view, seconds, &viewer->error);
}

EXPORTED bool viewer_frame(Viewer *viewer, double dt, int width, int height) {
    const weald_target canvas = {.width = width, .height = height};
    return weald_view_frame(viewer->view, dt, &canvas, &viewer->error);
}

EXPORTED bool viewer_still(Viewer *viewer, int samples, int width, int height) {
    const weald_target canvas = {.width = width, .height = height};
    return weald_view_still(viewer->view, samples, &canvas, &viewer->error);
}

EXPORTED void viewer_release_gl(Viewer *viewer) {
    weald_view_release_gl(viewer->view);
}

EXPORTED double viewer_ground_height(const Viewer *viewer, double x, double z) {
    return weald_world_ground_height(viewer->world, x, z);
}

void viewer_give_camera(Viewer *viewer, weald_camera camera) {
    memcpy(viewer->numbers, camera.eye, sizeof camera.eye);
    memcpy(viewer->numbers + 3, camera.target, sizeof camera.target);
    viewer->numbers[6] = camera.fov;
}

EXPORTED void viewer_camera(Viewer *viewer) {
    viewer_give_camera(viewer, weald_view_camera(viewer->view));
}

EXPORTED bool viewer_set_camera(Viewer *viewer, double eye_x, double eye_y, double eye_z,
                                double target_x, double target_y, double target_z, double fov) {
    const weald_camera camera = {{eye_x, eye_y, eye_z}, {target_x, target_y, target_z}, fov};
    return weald_view_set_camera(viewer->view, &camera, &viewer->error);
}

/* Gives the pixel as numbers, and returns the depth. */
EXPORTED double viewer_project(Viewer *viewer, double width, double height, double x, double y,
                               double z) {
    return weald_view_project(viewer->view, (double[]){width, height}, (double[]){x, y, z},
                              viewer->numbers);
}

/* Gives the place as numbers, if there is one. */
EXPORTED bool viewer_pick(Viewer *viewer, double width, double height, double x, double y) {
    return weald_view_pick(viewer->view, (double[]){width, height}, (double[]){x, y},
                           viewer->numbers);
}

/* The last frame, as JSON that lasts until the next call. */
EXPORTED const char *viewer_report(Viewer *viewer) {
    weald_view_report last;
    if (!weald_view_describe(viewer->view, &last, &viewer->error)) {
        return NULL;
    }
    report_start(&viewer->report, true);
    report_view(&viewer->report, &last);
    return report_finish(&viewer->report);
}

/* The world's fingerprint, as JSON that lasts until the next call. */
EXPORTED const char *viewer_fingerprint(Viewer *viewer) {
    report_start(&viewer->report, true);
    const bool done = report_fingerprint(&viewer->report, viewer->world, &viewer->error);
    return done ? report_finish(&viewer->report) : NULL;
}
