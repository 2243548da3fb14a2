/* The soft light that lies over a picture: bloom around what is brightest, and the sun's shafts in
 * the air. Both are found at a quarter of the picture's size. */
#pragma once

#include "render/film.h"
#include "render/frame.h"

#define BLOOM_LEVELS 5

/* Starts as all zeros. */
typedef struct GlowPass {
    Sheet bloom[BLOOM_LEVELS]; /* each half the size of the last */
    Sheet shafts;
} GlowPass;

/* Whether this frame has shafts, which need the film's depth. */
bool glow_pass_has_shafts(const Frame *frame);

/* Reads the resolved film, and leaves the glow bound as `color_map`. */
void glow_pass_draw(GlowPass *pass, Frame *frame, const Film *film);

void glow_pass_release(GlowPass *pass);
