/* How a plant is turned, as the shaders want it. */
#pragma once

#include "world/placement/scatter.h"

/* The quaternion of Ry(yaw) Rx(pitch) Rz(roll). */
void plant_rotation(const Plant *plant, float turn[4]);
