/* The rivers that a ground finds for itself: those channels of its drainage that carry enough. */
#pragma once

#include "land/water/river_tiles.h"

RiverSource found_rivers_source(const Ground *ground);

/* How far apart the places that are asked about may lie before these rivers are left out, m. */
double found_rivers_most_blur(const Ground *ground);
