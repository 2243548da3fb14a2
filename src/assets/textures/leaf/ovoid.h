/* An egg, a rod or a paddle, shaded to look round or flat: the one shape from which flowers and
 * fruit are painted. */
#pragma once

#include "assets/textures/leaf/canvas.h"

typedef struct Ovoid {
    Vec3 base, tip; /* in the sprig's unit square */
    float radius;   /* half its width */
    float egg;      /* -0.5 to 0.5: how much wider it is toward the tip */
    float blunt;    /* 0 is an ellipse, and 1 has straight sides */
    float relief;   /* 0 is flat, and 1 is shaded as a ball */
    float gloss;    /* the opacity of its highlight */
    float scales;   /* rows of them from end to end; 0 is smooth */
    Vec3 base_color, tip_color;
} Ovoid;

void ovoid_paint(const Canvas *canvas, const Ovoid *ovoid);
