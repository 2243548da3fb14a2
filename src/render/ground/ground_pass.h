/* Draws the ground and its water: one grid mesh at many scales, as ground_tiles.h chooses. Its
 * gathering also stops using the mirror's view if no water is in sight. */
#pragma once

#include "render/frame/pass.h"

extern const Pass ground_pass;

PassDraw ground_pass_draw, ground_pass_draw_water;
