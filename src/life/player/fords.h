/* Where a path lets the walker into water that she would otherwise keep out of. */
#pragma once

#include "life/player/obstacles.h"

/* The room that water leaves her, given what it would leave with no fords. */
Clearance ford_clearance(const Ground *ground, Point place, Clearance without_fords);
