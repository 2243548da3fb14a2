/* The studio's PNG export and its posters: a picture of any size, drawn apart from the canvas. */
#include "platform/browser/viewer.h"
#include "platform/gl/offscreen.h"
#include "platform/output/picture.h"

static const char device[] = "this browser";

/* Another view of the same world, from the same place, that draws its subject alone. */
static weald_view *create_cutout_view(Viewer *viewer) {
    weald_view_def def = weald_view_default_def();
    def.transparent = true;
    const weald_camera camera = weald_view_camera(viewer->view);
    weald_view *view = weald_view_create(viewer->world, &def, &viewer->error);
    if (view && !weald_view_set_camera(view, &camera, &viewer->error)) {
        weald_view_destroy(view);
        return NULL;
    }
    return view;
}

static bool write_file(Viewer *viewer, Offscreen *offscreen, PictureFormat format, bool has_alpha) {
    const weald_sink sink = viewer_output_sink(viewer);
    const weald_target *target = &offscreen->target;
    Picture picture = {offscreen_read(offscreen), target->width, target->height, .channels = 4};
    if (!has_alpha) {
        picture_drop_alpha(&picture);
    }
    return picture_write(&picture, format, &sink, &viewer->error);
}

/* Writes the file to the output. */
EXPORTED bool studio_write_still(Viewer *viewer, PictureFormat format, int width, int height,
                                 int samples, bool transparent) {
    weald_error *error = &viewer->error;
    weald_view *view = transparent ? create_cutout_view(viewer) : viewer->view;
    Offscreen offscreen = {0};
    const bool written = view && offscreen_create(&offscreen, width, height, device, error) &&
                         weald_view_still(view, samples, &offscreen.target, error) &&
                         offscreen_finish(device, error) &&
                         write_file(viewer, &offscreen, format, transparent);
    offscreen_release(&offscreen);
    if (transparent) {
        weald_view_destroy(view);
    }
    return written;
}
