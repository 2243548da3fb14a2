#include "app/projection.h"

#include "land/height/ground_ray.h"
#include "life/framing.h"

#define MAX_REACH 1e7    /* m from the origin that a camera may be put */
#define WIDEST_FOV 100.0 /* degrees that a tall picture opens to */

DVec3 load_place(const double xyz[3]) {
    return dvec3(xyz[0], xyz[1], xyz[2]);
}

void store_place(double xyz[3], DVec3 place) {
    xyz[0] = place.x;
    xyz[1] = place.y;
    xyz[2] = place.z;
}

CameraPose load_camera(const weald_camera *camera) {
    return (CameraPose){load_place(camera->eye), load_place(camera->target), camera->fov};
}

weald_camera store_camera(CameraPose pose) {
    weald_camera camera = {.fov = pose.fov};
    store_place(camera.eye, pose.eye);
    store_place(camera.target, pose.target);
    return camera;
}

bool camera_check(const CameraPose *camera, weald_error *error) {
    const double sight = dvec3_length(dvec3_sub(camera->target, camera->eye));
    if (!(sight >= MIN_SIGHT && sight <= MAX_REACH && dvec3_length(camera->eye) <= MAX_REACH)) {
        return FAIL(error,
                    "expected the camera's eye and target to be two places within %g km of the "
                    "origin",
                    MAX_REACH / 1000);
    }
    const Param *fov = params_find(&view_table, "fov");
    if (!(camera->fov >= fov->min && camera->fov <= fov->max)) {
        return FAIL(error, "the camera's fov is %g; expected %g to %g degrees", camera->fov,
                    fov->min, fov->max);
    }
    return true;
}

CameraPose camera_fit(const World *world, CameraPose camera, double width, double height) {
    if (width > 0 && width < height && !is_set(world->def.camera.fov)) {
        const SinCos half = exact_sincos(radians(camera.fov) / 2);
        const double widened = 2 * degrees(exact_atan2(half.sin * height, half.cos * width));
        camera.fov = MAX(camera.fov, MIN(widened, WIDEST_FOV));
    }
    return camera;
}

double camera_project(const CameraPose *camera, const double size[2], DVec3 point,
                      double pixel[2]) {
    const CameraAxes axes = camera_axes(camera);
    const DVec3 sight = dvec3_sub(point, camera->eye);
    const double depth = dvec3_dot(sight, axes.forward);
    if (depth > 0) {
        const SinCos half = exact_sincos(radians(camera->fov) / 2);
        const double pixels_per_metre = size[1] / 2 * half.cos / (half.sin * depth);
        pixel[0] = size[0] / 2 + dvec3_dot(sight, axes.right) * pixels_per_metre;
        pixel[1] = size[1] / 2 - dvec3_dot(sight, axes.up) * pixels_per_metre;
    }
    return depth;
}

Sightline camera_sightline(const CameraPose *camera, const double size[2], const double pixel[2]) {
    const double right = (2 * pixel[0] - size[0]) / size[1];
    const double up = 1 - 2 * pixel[1] / size[1];
    return (Sightline){camera->eye, camera_ray(camera, right, up)};
}

bool camera_pick(const World *world, const CameraPose *camera, const double size[2],
                 const double pixel[2], DVec3 *hit) {
    if (!(size[1] >= 1 && fabs(size[0]) + fabs(pixel[0]) + fabs(pixel[1]) <= MAX_PIXELS)) {
        return false;
    }
    const Sightline line = camera_sightline(camera, size, pixel);
    return ground_cast_ray(&world->ground, line.eye, line.way, world->def.camera.distance, hit);
}
