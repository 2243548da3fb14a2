/* Draws the grass. An instance is a whole patch, and a far patch draws only its first blades. */
#pragma once

#include "render/frame/frame.h"

typedef struct GrassPass GrassPass;

GrassPass *grass_pass_create(const World *world, const Quality *quality, weald_error *error);
bool grass_pass_gather(GrassPass *pass, Frame *frame, weald_error *error);
void grass_pass_draw(const GrassPass *pass, Frame *frame);
void grass_pass_destroy(GrassPass *pass);
