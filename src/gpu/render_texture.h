/* A texture that can be drawn into. */
#pragma once

#include "gpu/gl.h"

/* Starts as all zeros. */
typedef struct RenderTexture {
    int width, height;
    GLenum format;
    GLuint texture, framebuffer;
    GLuint depth; /* 0 where it has none */
} RenderTexture;

/* Makes it anew if the size has changed. */
void render_texture_fit(RenderTexture *target, int width, int height, GLenum format,
                        bool with_depth);

/* Sends the draws that follow into it. */
void render_texture_begin(const RenderTexture *target);

void render_texture_release(RenderTexture *target);
