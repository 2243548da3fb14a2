/* Where a scene is seen from. */
#pragma once

#include "settings/param.h"

#define START_VIEW "start" /* which every scene has, named or not */
#define HORIZON_BEYOND 4.0 /* times the distance of the last plant: bare land is drawn so far */

typedef struct CameraDef {
    double eye[3];    /* optional: with it the camera is fixed, and follows no one */
    double target[3]; /* optional */
    double fov;       /* optional, degrees from top to bottom; takes the place of the view's */
    double distance;  /* how far the world is drawn, m */
} CameraDef;

/* A named view. */
typedef struct ViewDef {
    char name[NAME_SIZE];
    /* What `eye` and `target` are measured from. Empty: the origin. "player": her feet, or the
     * drone. "ground": the origin, but each y is from the ground beneath. A layer's name: the foot
     * of the first tree that it places by hand, in units of that tree's size. */
    char subject[NAME_SIZE];
    double eye[3];
    double target[3];
    double fov; /* degrees from top to bottom */
} ViewDef;

/* A camera at one moment. */
typedef struct CameraPose {
    DVec3 eye, target;
    double fov; /* degrees from top to bottom */
} CameraPose;

/* A camera's unit axes. One that looks straight down has -Z at the top of its picture. */
typedef struct CameraAxes {
    DVec3 right, up, forward;
} CameraAxes;

/* `forward` is a unit vector. */
CameraAxes camera_axes_along(DVec3 forward);
CameraAxes camera_axes(const CameraPose *camera);

extern const ParamTable camera_table;
extern const ParamTable view_table;
