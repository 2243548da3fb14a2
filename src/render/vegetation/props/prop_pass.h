/* Draws flowers, ferns, stones and the other props near the eye: one call for each layer and level
 * of detail. With distance they thin out, each shrinking away at a range of its own. */
#pragma once

#include "render/frame/frame.h"

typedef struct PropPass PropPass;

PropPass *prop_pass_create(const World *world, const Quality *quality, weald_error *error);
bool prop_pass_gather(PropPass *pass, Frame *frame, weald_error *error);
void prop_pass_draw(const PropPass *pass, Frame *frame, ViewId view);
void prop_pass_destroy(PropPass *pass);
