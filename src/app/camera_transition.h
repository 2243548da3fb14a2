/* Eases the camera from where it was to wherever it now belongs. */
#pragma once

#include "world/world.h"

/* All zeros is one that has ended. */
typedef struct CameraTransition {
    CameraPose from;
    double seconds, duration;
} CameraTransition;

/* A longer way takes longer. */
CameraTransition camera_transition_begin(const CameraPose *from, const CameraPose *to);

/* Where it has got to on the way to `to`, which may be moving. It keeps above the ground. */
CameraPose camera_transition_pose(const CameraTransition *transition, const Ground *ground,
                                  const CameraPose *to);
