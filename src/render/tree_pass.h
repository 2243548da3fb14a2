/* Draws the trees of every layer, each at the level of detail that its size on screen calls for. */
#pragma once

#include "render/frame.h"

typedef struct TreePass TreePass;

/* With `only`, draws that layer alone. */
TreePass *tree_pass_create(const World *world, const Layer *only, weald_error *error);
bool tree_pass_gather(TreePass *pass, Frame *frame, weald_error *error);
void tree_pass_draw(const TreePass *pass, Frame *frame, LensId lens);
void tree_pass_destroy(TreePass *pass);
