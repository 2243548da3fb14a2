/* What the scene is drawn into before it becomes a picture: a multisampled buffer, and the texture
 * that it resolves to. Both hold light as film.glsl packs it, so no float target is needed. */
#pragma once

#include "render/sheet.h"

/* Starts as all zeros. */
typedef struct Film {
    int width, height, samples;
    GLuint color, depth, framebuffer;
    Sheet resolved;
} Film;

/* Makes the buffers anew if the size has changed. It may get fewer samples than are asked for. */
bool film_fit(Film *film, int width, int height, int samples, weald_error *error);

/* Clears it, and sends the draws that follow into it. */
void film_begin(const Film *film);

/* Averages the samples, and binds the result as the shaders' `scene_map`. */
void film_resolve(const Film *film, bool with_depth);

void film_release(Film *film);
