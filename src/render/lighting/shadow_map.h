/* The sun's depth pictures, one layer for each cascade. */
#pragma once

#include "gpu/gl.h"
#include "render/frame/quality.h"

typedef struct ShadowMap {
    GLuint texture;
    GLuint framebuffers[MAX_CASCADES];
    GLuint depth_sampler; /* reads it as plain depths */
    int size;
} ShadowMap;

/* `size` is the texels along a cascade's side. */
void shadow_map_create(ShadowMap *map, int size, int cascade_count);

/* Clears a cascade, and sends the draws that follow into it. */
void shadow_map_begin(const ShadowMap *map, int cascade);

/* Ends the drawing, and lets shaders read the map as the sun's, or as the sky's. */
void shadow_map_end(const ShadowMap *map);
void shadow_map_end_for_sky(const ShadowMap *map);

void shadow_map_release(ShadowMap *map);
