/* How a plant is turned, as the shaders want it. */
#pragma once

#include "world/scatter.h"

/* The quaternion of Ry(yaw) Rx(pitch) Rz(roll). */
void plant_turn(const Plant *plant, float turn[4]);
