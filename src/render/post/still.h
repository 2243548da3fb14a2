/* A still is the mean of many passes. Each shifts the picture by part of a pixel, casts the sun's
 * shadows from another point of its disc, and casts shadows from one direction of the sky as well.
 * Their mean has clean edges, true penumbras, and the sky's light only where the sky is seen. */
#pragma once

#include "render/frame/frame.h"
#include "render/post/scene_target.h"

typedef struct StillSample {
    float pixel_offset[2]; /* right and up */
    Vec3 sun, sky;         /* unit vectors toward each */
    float noise_shift;     /* 0 to 1 */
} StillSample;

/* The `count` samples are spread evenly, and are the same on every run. */
StillSample still_sample(int index, int count, Vec3 sun);

/* Starts as all zeros. */
typedef struct StillSum {
    RenderTexture textures[2]; /* each pass reads one and writes the other */
    int count;
} StillSum;

/* Adds the resolved scene, with its ambient occlusion. */
void still_sum_add(StillSum *sum, Frame *frame, const SceneTarget *scene);

/* Puts the mean in place of the resolved scene. */
void still_sum_finish(const StillSum *sum, Frame *frame, const SceneTarget *scene);

void still_sum_release(StillSum *sum);
