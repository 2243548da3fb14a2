/* The ridges, plates and scales of rough bark. */
#pragma once

#include "assets/textures/bark/bark_surface.h"

/* Fills the surface's height, hollow and tint, which must be 0, using its noises. */
void ridges_raise(BarkSurface *surface, RidgeTraits traits, uint32_t seed);
