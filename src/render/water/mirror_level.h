/* One picture serves for all reflections, so it is made for the water that matters most. */
#pragma once

#include "land/height/ground.h"

/* The level in which the scene is mirrored, m. It changes smoothly as the camera moves. */
double mirror_level_for(const Ground *ground, DVec3 eye, Vec3 forward);
