/* Draws the bodies that life poses afresh each frame. */
#pragma once

#include "render/frame/pass.h"

extern const Pass body_pass;

PassDraw body_pass_draw;
