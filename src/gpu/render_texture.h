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

/* Makes it anew, with a colour of all zeros, if the size has changed. */
void render_texture_fit(RenderTexture *target, int width, int height, GLenum format,
                        bool with_depth);

/* Sends the draws that follow into it. */
void render_texture_begin(const RenderTexture *target);

/* The same, after setting its colour to all zeros. */
void render_texture_clear(const RenderTexture *target);

void render_texture_release(RenderTexture *target);
