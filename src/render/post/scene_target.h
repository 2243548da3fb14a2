/* What the scene is drawn into before it becomes a picture: a multisampled buffer, and the texture
 * that it resolves to. Both hold light as encoding.glsl packs it, so no float target is needed. */
#pragma once

#include "gpu/render_texture.h"

/* Starts as all zeros. */
typedef struct SceneTarget {
    int width, height, samples;
    GLuint color, depth, framebuffer;
    RenderTexture resolved;
} SceneTarget;

/* Makes the buffers anew if the size has changed. It may get fewer samples than are asked for. */
bool scene_target_fit(SceneTarget *scene_target, int width, int height, int samples,
                      weald_error *error);

/* Clears it, and sends the draws that follow into it. */
void scene_target_begin(const SceneTarget *scene_target);

/* Averages the samples, and binds the result as the shaders' `scene_map`. */
void scene_target_resolve(const SceneTarget *scene_target, bool with_depth);

void scene_target_release(SceneTarget *scene_target);
