/* The soft light that lies over a picture: bloom around what is brightest, and the sun's shafts in
 * the air. Both are found at a quarter of the picture's size. */
#pragma once

#include "render/frame/frame.h"
#include "render/post/scene_target.h"

#define BLOOM_LEVELS 5

/* Starts as all zeros. */
typedef struct BloomPass {
    RenderTexture bloom[BLOOM_LEVELS]; /* each half the size of the last */
    RenderTexture shafts;
} BloomPass;

/* Reads the resolved scene, and leaves the result bound as `color_map`. */
void bloom_pass_draw(BloomPass *pass, Frame *frame, const SceneTarget *scene);

void bloom_pass_release(BloomPass *pass);
