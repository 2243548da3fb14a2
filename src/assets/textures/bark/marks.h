/* The pores, scars and patches of smooth bark. */
#pragma once

#include "assets/textures/bark/bark_surface.h"

/* Paints marks of one kind over the colour, and adds their relief to the surface's height. */
void marks_paint(Image *color, BarkSurface *surface, const MarkTraits *traits, uint32_t seed);
