/* Draws what is neither tree nor grass: props, users' models and the player's model. With distance
 * a layer thins out, each of its plants shrinking away at a range of its own. */
#pragma once

#include "render/frame/pass.h"

extern const Pass scatter_pass;

PassDraw scatter_pass_draw;
