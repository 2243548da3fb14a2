/* The shade of a wood on average, from its layers' rules alone. It is for ground too far away to
 * show single crowns, where placing the trees would cost much and show nothing. */
#pragma once

#include "world/placement/stand.h"

/* What stand_shelter() gives around there, on the whole. */
Shelter canopy_shelter(const World *world, Point place, GroundSpot spot);
