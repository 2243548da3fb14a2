/* Draws the ground, and the water on it: one grid mesh at many scales, chosen from a quadtree by
 * distance, after Strugar's "Continuous Distance-Dependent Level of Detail", 2010. */
#pragma once

#include "render/frame.h"

typedef struct GroundPass GroundPass;

GroundPass *ground_pass_create(const World *world, weald_error *error);

/* Drops its tiles, as the world has changed. */
void ground_pass_forget(GroundPass *pass);

bool ground_pass_gather(GroundPass *pass, Frame *frame, weald_error *error);
void ground_pass_draw(const GroundPass *pass, Frame *frame, LensId lens);

/* Whether the camera sees any water, once gathered. */
bool ground_pass_has_water(const GroundPass *pass);

/* `mirror` is the texture of what it reflects. */
void ground_pass_draw_water(const GroundPass *pass, Frame *frame, GLuint mirror);
void ground_pass_destroy(GroundPass *pass);
