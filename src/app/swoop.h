/* Eases the camera from where it was to wherever it now belongs. */
#pragma once

#include "world/world.h"

/* All zeros is one that has ended. */
typedef struct Swoop {
    CameraPose from;
    double seconds, duration;
} Swoop;

/* A longer way takes longer. */
Swoop swoop_begin(const CameraPose *from, const CameraPose *to);

/* Where it has got to on the way to `to`, which may be moving. It keeps above the ground. */
CameraPose swoop_pose(const Swoop *swoop, const Ground *ground, const CameraPose *to);
