/* The library as web/engine/viewer.ts calls it: numbers and strings only, so that no script knows
 * the layout of a struct. A call that returns false or NULL leaves its reason in viewer_error. */
#include "base/memory.h"
#include "platform/report.h"

/* Emscripten exports what is marked as used. */
#define EXPORTED __attribute__((used))

/* One source, grown and drawn into the current WebGL context. */
typedef struct Viewer {
    weald_source *source;
    weald_world *world;
    weald_view *view;
    weald_error error;
    Report report;
} Viewer;

EXPORTED Viewer *viewer_create(void) {
    weald_error ignored;
    return allocate(1, sizeof(Viewer), &ignored);
}

EXPORTED const char *viewer_error(const Viewer *viewer) {
    return viewer->error.message;
}

EXPORTED bool viewer_open(Viewer *viewer, const char *name) {
    weald_source_destroy(viewer->source);
    viewer->source = weald_source_open(name, NULL, &viewer->error);
    return viewer->source != NULL;
}

EXPORTED bool viewer_set(Viewer *viewer, const char *assignment) {
    return weald_source_set(viewer->source, assignment, &viewer->error);
}

/* Grows the open source, in place of what was shown. `view` may be NULL. */
EXPORTED bool viewer_grow(Viewer *viewer, weald_quality quality, const char *view, bool drift) {
    weald_view_def def = weald_view_default_def();
    def.quality = quality;
    def.view = view;
    def.drift = drift;
    weald_view_destroy(viewer->view);
    weald_world_destroy(viewer->world);
    viewer->world = weald_world_create(viewer->source, 1, &viewer->error);
    viewer->view = viewer->world ? weald_view_create(viewer->world, &def, &viewer->error) : NULL;
    return viewer->view != NULL;
}

EXPORTED void viewer_event(Viewer *viewer, weald_event_kind kind, double x, double y, double width,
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
    weald_view_event(viewer->view, &event);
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
