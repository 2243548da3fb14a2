/* Draws the sky with its clouds, and the pollen in the air.
 *
 * The clouds' bulk is ray-marched into a small picture of the dome, as far as it is in view, a few
 * times a second; their fine edges are added to each frame at full size. */
#pragma once

#include "gpu/render_texture.h"
#include "render/frame/frame.h"

/* Starts as all zeros. */
typedef struct SkyPass {
    RenderTexture dome;
    Point dome_origin;  /* the place in the cloud field that the dome was drawn from */
    weald_region drawn; /* the part of the dome that is up to date; see dome_window() */
} SkyPass;

/* Draws the dome again if the clouds have moved. `origin` is the eye's place in the cloud field. */
void sky_pass_update_dome(SkyPass *pass, Frame *frame, Point origin);

void sky_pass_draw(const SkyPass *pass, Frame *frame);

/* The same for the camera's picture, but for the rows that are all land. */
void sky_pass_draw_over_land(const SkyPass *pass, Frame *frame, int width, int height);
void sky_pass_draw_pollen(Frame *frame);
void sky_pass_release(SkyPass *pass);
