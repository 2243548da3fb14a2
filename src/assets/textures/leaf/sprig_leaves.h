/* The blades or needles of a sprig's shoots. */
#pragma once

#include "assets/textures/leaf/sprig_grower.h"

/* How many leaves one sprig may try, which bounds the work of placing and painting them. */
int sprig_leaves_limit(const SprigTraits *traits);

/* Adds a shoot's leaves to the layout, but for those that have no room. */
bool sprig_leaves_add(Grower *grower, const Shoot *shoot);
