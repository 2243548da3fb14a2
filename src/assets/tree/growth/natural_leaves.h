/* Sprigs along the leafy ends of shoots, turned to the light. */
#pragma once

#include "assets/tree/growth/shoots.h"

#define SPRAY_TWIG_SIDES 3

/* Appends them to a skeleton that has its wood. Below a `detail` of 1, fewer and larger sprigs
 * stand for them. Above it, each becomes a fine twig with several small ones. */
bool natural_leaves_add(Skeleton *skeleton, const Shoots *shoots, weald_error *error);
