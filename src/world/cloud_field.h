/* The clouds are the mottle picture, spread over the sky and carried by the wind. */
#pragma once

#include "assets/textures/image.h"
#include "world/world.h"

/* Where in the field the world's origin starts: somewhere, by the seed, that is in the sun. */
Point cloud_field_start(const World *world, const Image *mottle);

/* The place in the field that is straight above `place` at a time, m. */
Point cloud_field_place(const World *world, Point start, Point place, double seconds);
