/* Draws the users' own models: those of layers, and the player's. They have no coarser levels, so
 * a layer is drawn only as far as its size and its triangles warrant. */
#pragma once

#include "render/frame/frame.h"

typedef struct ModelPass ModelPass;

ModelPass *model_pass_create(const World *world, const Quality *quality, weald_error *error);
bool model_pass_gather(ModelPass *pass, Frame *frame, weald_error *error);
void model_pass_draw(const ModelPass *pass, Frame *frame, ViewId view);
void model_pass_destroy(ModelPass *pass);
