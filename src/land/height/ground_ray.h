/* Finds the ground under a click. */
#pragma once

#include "land/height/ground.h"

/* Where a ray first meets the ground or the water, within `reach` metres. `direction` is a unit
 * vector. */
bool ground_cast_ray(const Ground *ground, DVec3 from, DVec3 direction, double reach, DVec3 *hit);
