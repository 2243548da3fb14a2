/* A texture that can be drawn into. */
#pragma once

#include "render/gl.h"

/* Starts as all zeros. */
typedef struct Sheet {
    int width, height;
    GLuint texture, framebuffer;
    GLuint depth; /* 0 where it has none */
} Sheet;

/* Makes it anew, as RGBA8, if the size has changed. */
void sheet_fit(Sheet *sheet, int width, int height, bool with_depth);

/* Sends the draws that follow into it. */
void sheet_begin(const Sheet *sheet);

void sheet_release(Sheet *sheet);
