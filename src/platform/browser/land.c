/* The ground that the element keeps on the page's thread, to answer without waiting for the worker
 * that draws (web/embed/land.ts). */
#include <unistd.h>

#include "platform/browser/viewer.h"

/* Shapes the draft's ground. Returns the end of the memory in use, or NULL. */
EXPORTED void *land_shape(Viewer *viewer) {
    weald_land_destroy(viewer->land);
    viewer->land = weald_land_create(viewer->draft, &viewer->error);
    return viewer->land ? sbrk(0) : NULL;
}

EXPORTED double land_height(const Viewer *viewer, double x, double z) {
    return weald_land_height(viewer->land, x, z);
}

/* Sets the camera for the functions below. */
EXPORTED void land_look(Viewer *viewer, double eye_x, double eye_y, double eye_z, double target_x,
                        double target_y, double target_z, double fov) {
    viewer->land_camera =
        (weald_camera){{eye_x, eye_y, eye_z}, {target_x, target_y, target_z}, fov};
}

EXPORTED bool land_place_camera(Viewer *viewer) {
    const bool placed = weald_land_place_camera(viewer->land, &viewer->land_camera, &viewer->error);
    viewer_give_camera(viewer, viewer->land_camera);
    return placed;
}

/* As viewer_project(). */
EXPORTED double land_project(Viewer *viewer, double width, double height, double x, double y,
                             double z) {
    return weald_land_project(viewer->land, &viewer->land_camera, (double[]){width, height},
                              (double[]){x, y, z}, viewer->numbers);
}

/* As viewer_pick(). */
EXPORTED bool land_pick(Viewer *viewer, double width, double height, double x, double y) {
    return weald_land_pick(viewer->land, &viewer->land_camera, (double[]){width, height},
                           (double[]){x, y}, viewer->numbers);
}
