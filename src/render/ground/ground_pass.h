/* Draws the ground and its water: one grid mesh at many scales, as ground_tiles.h chooses. */
#pragma once

#include "render/frame/frame.h"

typedef struct GroundPass GroundPass;

/* Whether it could need the programs of USE_DEEP_WATER. */
bool ground_pass_has_deep_water(const SceneDef *def);

GroundPass *ground_pass_create(const World *world, weald_error *error);

/* Drops its tiles, as the world has changed. */
void ground_pass_forget(GroundPass *pass);

/* Also stops using the mirror's view if no water is in view, so it comes before other passes. */
bool ground_pass_gather(GroundPass *pass, Frame *frame, weald_error *error);
void ground_pass_draw(const GroundPass *pass, Frame *frame, ViewId view);

/* `mirror` is the texture of what it reflects. */
void ground_pass_draw_water(const GroundPass *pass, Frame *frame, GLuint mirror);
void ground_pass_destroy(GroundPass *pass);
