/* The public weald_land functions: a world that stops at its ground. */
#include "api/source.h"
#include "app/projection.h"

struct weald_land {
    World *world;
};

weald_land *weald_land_create(const weald_source *source, weald_error *error) {
    weald_land *land = allocate(1, sizeof *land, error);
    if (!land) {
        return NULL;
    }
    land->world = allocate(1, sizeof *land->world, error);
    if (!land->world || !source_scene(source, &land->world->def, error) ||
        !world_shape_land(land->world, NULL, error)) {
        weald_land_destroy(land);
        return NULL;
    }
    return land;
}

double weald_land_height(const weald_land *land, double x, double z) {
    return ground_height(&land->world->ground, x, z);
}

double weald_land_project(const weald_land *land, const weald_camera *camera, const double size[2],
                          const double point[3], double pixel[2]) {
    const CameraPose fitted = camera_fit(land->world, load_camera(camera), size[0], size[1]);
    return camera_project(&fitted, size, load_place(point), pixel);
}

bool weald_land_pick(const weald_land *land, const weald_camera *camera, const double size[2],
                     const double pixel[2], double point[3]) {
    const CameraPose fitted = camera_fit(land->world, load_camera(camera), size[0], size[1]);
    DVec3 hit;
    if (!camera_pick(land->world, &fitted, size, pixel, &hit)) {
        return false;
    }
    store_place(point, hit);
    return true;
}

bool weald_land_place_camera(const weald_land *land, weald_camera *camera, weald_error *error) {
    const CameraPose pose = load_camera(camera);
    if (!camera_check(&pose, error)) {
        return false;
    }
    const LifePose nobody = {0};
    const Orbit orbit = orbit_make(land->world, &pose, &nobody, false);
    *camera = store_camera(orbit_pose(&orbit, &nobody));
    return true;
}

void weald_land_destroy(weald_land *land) {
    if (land) {
        world_destroy(land->world);
        free(land);
    }
}
