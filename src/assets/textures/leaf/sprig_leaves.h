/* The blades or needles of a sprig's shoots. */
#pragma once

#include "assets/textures/leaf/sprig_grower.h"

/* Adds a shoot's leaves to the layout, but for those that have no room. */
bool sprig_leaves_add(Grower *grower, const Shoot *shoot);
