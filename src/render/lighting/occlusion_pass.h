/* Ambient occlusion, from the scene's depth: what darkens creases, and the ground where things
 * stand on it. Shade on a larger scale is baked into the trees and the ground. */
#pragma once

#include "render/frame/frame.h"
#include "render/post/scene_target.h"

/* Starts as all zeros. */
typedef struct OcclusionPass {
    RenderTexture noisy, blurred;
} OcclusionPass;

/* Reads the resolved depth, and leaves the result bound for scene_light.glsl. It looks for what
 * hides the sky within `radius` m. Does nothing at a quality that has no occlusion. */
void occlusion_pass_draw(OcclusionPass *pass, Frame *frame, const SceneTarget *scene, float radius);

void occlusion_pass_release(OcclusionPass *pass);
