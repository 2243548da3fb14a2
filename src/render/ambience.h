/* What every shader may read: the light, the wind and the scene's settings, as the uniform blocks
 * of frame.glsl and a few small textures. */
#pragma once

#include "air/daylight.h"
#include "render/frame.h"

typedef struct Ambience {
    Daylight daylight;
    GLuint frame_block;
    GLuint lens_blocks[LENS_COUNT];
    GLuint wind_map, sky_map, noise_map, ripple_map;
    Point cloud_start;
} Ambience;

bool ambience_create(Ambience *ambience, const World *world, weald_error *error);

/* Uploads the frame's values, and binds everything. */
void ambience_begin_frame(const Ambience *ambience, const Frame *frame);

/* The eye's place in the cloud field, m. */
Point ambience_cloud_origin(const Ambience *ambience, const Frame *frame);

void ambience_use_lens(const Ambience *ambience, LensId lens);

void ambience_release(Ambience *ambience);
