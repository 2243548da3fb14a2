/* Whatever asks about a place first gathers every plant that could reach it. A scene in which
 * those are too many would take hours and all memory for the smallest picture, so it is refused. */
#pragma once

#include "world/world.h"

/* Of a world whose layers have grown. */
bool overlap_limit_check(const World *world, weald_error *error);
