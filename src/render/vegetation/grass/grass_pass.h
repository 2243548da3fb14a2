/* Draws the grass. An instance is a whole patch, and a far patch draws only its first blades. */
#pragma once

#include "render/frame/pass.h"

extern const Pass grass_pass;

PassDraw grass_pass_draw;
