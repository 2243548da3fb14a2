/* What the scene is drawn into before it becomes a picture: a multisampled buffer, and the textures
 * that it resolves to. They hold light as encoding.glsl has it. */
#pragma once

#include "gpu/render_texture.h"

/* Starts as all zeros. */
typedef struct SceneTarget {
    int width, height, samples;
    GLuint color, depth, framebuffer;
    RenderTexture resolved;
} SceneTarget;

/* Makes the buffers anew if the size has changed. It may get fewer samples than are asked for. */
bool scene_target_fit(SceneTarget *target, int width, int height, int samples, GLenum format,
                      weald_error *error);

/* Clears it, and sends the draws that follow into it. */
void scene_target_begin(const SceneTarget *target);

/* Averages the samples, and binds the results as the shaders' `scene_map` and `scene_depth`. */
void scene_target_resolve(const SceneTarget *target, bool with_depth);

void scene_target_release(SceneTarget *target);
