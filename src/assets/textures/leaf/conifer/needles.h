/* The needles of a sprig's shoots: single, in bundles or in rosettes; all round or in two ranks. */
#pragma once

#include "assets/textures/leaf/sprig_grower.h"

/* How many needles one sprig may try, which bounds the work of painting them. */
int needles_limit(const SprigTraits *traits);

/* Whether they are too thin to stay apart in a picture of the usual size. */
bool needles_are_fine(const SprigTraits *traits);

/* Adds a shoot's needles to the layout, but for those that have no room. */
bool needles_add(Grower *grower, const Shoot *shoot);
