/* The hills that close the view beyond the ground's edge: terrain.backdrop. */
#pragma once

#include "land/height/ground.h"

/* What they add to the land, m; 0 within the ground's bounds. */
double far_hills_height(const Ground *ground, double x, double z);

/* The height of their tops, at the part of a region that is farthest out. */
double far_hills_tops(const Ground *ground, weald_region region);

/* Rise over run that they never pass. */
double far_hills_steepest(const TerrainDef *terrain);
