/* A world that has only its ground. The element keeps one on the page's thread, to answer without
 * waiting for the worker that draws (web/embed/land.ts). */
#define _DEFAULT_SOURCE /* for sbrk() */
#include <unistd.h>

#include "api/source.h"
#include "app/projection.h"
#include "platform/browser.h"

static World world;
static CameraPose camera; /* that projects and picks */

static void give_point(Viewer *viewer, size_t first, DVec3 point) {
    viewer->numbers[first] = point.x;
    viewer->numbers[first + 1] = point.y;
    viewer->numbers[first + 2] = point.z;
}

/* Shapes the draft's ground, once. Returns the end of the memory in use, or NULL. */
EXPORTED void *land_shape(Viewer *viewer) {
    const bool shaped = source_scene(viewer->draft, &world.def, &viewer->error) &&
                        world_shape_land(&world, NULL, &viewer->error);
    return shaped ? sbrk(0) : NULL;
}

EXPORTED double land_height(const Viewer *viewer, double x, double z) {
    (void)viewer;
    return ground_height(&world.ground, x, z);
}

EXPORTED void land_look(const Viewer *viewer, double eye_x, double eye_y, double eye_z,
                        double target_x, double target_y, double target_z, double fov) {
    (void)viewer;
    camera = (CameraPose){dvec3(eye_x, eye_y, eye_z), dvec3(target_x, target_y, target_z), fov};
}

/* Gives the camera as viewer_camera() does, once it has been lifted out of the ground. */
EXPORTED bool land_place_camera(Viewer *viewer, double eye_x, double eye_y, double eye_z,
                                double target_x, double target_y, double target_z, double fov) {
    land_look(viewer, eye_x, eye_y, eye_z, target_x, target_y, target_z, fov);
    if (!camera_check(&camera, &viewer->error)) {
        return false;
    }
    const LifePose nobody = {0};
    const Orbit orbit = orbit_make(&world, &camera, &nobody, false);
    const CameraPose placed = orbit_pose(&orbit, &nobody);
    give_point(viewer, 0, placed.eye);
    give_point(viewer, 3, placed.target);
    viewer->numbers[6] = placed.fov;
    return true;
}

/* As viewer_project(). */
EXPORTED double land_project(Viewer *viewer, double width, double height, double x, double y,
                             double z) {
    const CameraPose fitted = camera_fit(&world, camera, width, height);
    return camera_project(&fitted, (double[]){width, height}, dvec3(x, y, z), viewer->numbers);
}

/* As viewer_pick(). */
EXPORTED bool land_pick(Viewer *viewer, double width, double height, double x, double y) {
    const CameraPose fitted = camera_fit(&world, camera, width, height);
    DVec3 hit;
    if (!camera_pick(&world, &fitted, (double[]){width, height}, (double[]){x, y}, &hit)) {
        return false;
    }
    give_point(viewer, 0, hit);
    return true;
}
