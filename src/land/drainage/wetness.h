/* How wet the soil is: 0 on a steep ridge, about 0.3 on a plain, over 0.5 in gullies and hollows,
 * and 1 beside water. It follows the drainage, whether or not the ground is eroded. */
#pragma once

#include "land/height/ground.h"

#define MEAN_WETNESS 0.4

/* Leaving aside how near the water is. */
double wetness_by_drainage(const Ground *ground, Point place);

/* The place's y is the ground's height there. */
double wetness_over(const Ground *ground, DVec3 place);
