/* The shape that paths give the ground: cut and filled to be level across, worn, and raised into
 * fords. */
#pragma once

#include "land/height/ground.h"

#define PATH_DEEPEST_WEAR 0.1 /* m */

/* Sets the levels of the path that starts at point `first`. */
bool path_find_levels(Paths *paths, size_t first, double width, const Ground *ground,
                      weald_error *error);

/* Whether any path shapes the ground at a place. */
bool paths_reach(const Paths *paths, Point place);

/* The ground's height where it would be `land` without its paths. */
double paths_grade(const Ground *ground, Point place, double land);
