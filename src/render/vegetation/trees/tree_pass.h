/* Draws the trees of every layer: each as the mesh that its size on screen calls for, or as an
 * impostor. Through each change, one level's leaf cards go one by one as the next level's come. */
#pragma once

#include "render/frame/pass.h"

extern const Pass tree_pass;

PassDraw tree_pass_draw, tree_pass_draw_impostors;

/* How many trees stand in the camera's view. It looks at each, so keep it out of the frame. */
size_t tree_pass_count_seen(const void *state, const Frame *frame);
