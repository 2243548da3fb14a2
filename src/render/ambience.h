/* What every shader may read: the light, the wind and the scene's settings, as the uniform blocks
 * of frame.glsl and a few small textures. */
#pragma once

#include "air/daylight.h"
#include "paint/image.h"
#include "render/frame.h"

typedef struct Ambience {
    Daylight daylight;
    GLuint frame_block;
    GLuint lens_blocks[LENS_COUNT];
    GLuint wind_map, sky_map, noise_map, ripple_map;
    GLuint sharp_noise_map, sharp_ripple_map; /* the same without mips */
    Image mottle;                             /* what noise_map holds */
    Point cloud_start;
} Ambience;

bool ambience_create(Ambience *ambience, const World *world, weald_error *error);

/* Each takes up a part of the world again: its sun and sky, the pattern of its wind, and where its
 * clouds are at time 0. */
void ambience_load_light(Ambience *ambience, const World *world);
void ambience_load_wind(Ambience *ambience, const World *world);
void ambience_start_clouds(Ambience *ambience, const World *world);

/* Uploads the frame's values, and binds everything. */
void ambience_begin_frame(const Ambience *ambience, const Frame *frame);

/* The eye's place in the cloud field, m. */
Point ambience_cloud_origin(const Ambience *ambience, const Frame *frame);

void ambience_use_lens(const Ambience *ambience, LensId lens);

void ambience_release(Ambience *ambience);
