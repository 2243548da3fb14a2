/* Between the world and the pixels of a picture, for one pose of the camera. Of the world, these
 * need only its settings and its ground. */
#pragma once

#include "app/orbit.h"

#define MAX_PIXELS 1e6 /* a place that lies farther out than this is nonsense */

typedef struct Sightline {
    DVec3 eye;
    DVec3 way; /* unit vector */
} Sightline;

/* From and to the forms in weald.h. */
DVec3 load_place(const double xyz[3]);
void store_place(double xyz[3], DVec3 place);
CameraPose load_camera(const weald_camera *camera);
weald_camera store_camera(CameraPose pose);

/* Whether a camera may be put there. */
bool camera_check(const CameraPose *camera, weald_error *error);

/* For a picture of that size. In a tall one, the view's angle spans the width. */
CameraPose camera_fit(const World *world, CameraPose camera, double width, double height);

/* The rest take a camera that has been fitted to `size`. */

/* Returns the depth, and sets `pixel` if that is positive. */
double camera_project(const CameraPose *camera, const double size[2], DVec3 point, double pixel[2]);

Sightline camera_sightline(const CameraPose *camera, const double size[2], const double pixel[2]);

/* The ground under a pixel, if there is any. */
bool camera_pick(const World *world, const CameraPose *camera, const double size[2],
                 const double pixel[2], DVec3 *hit);
