/* What a renderer holds. renderer.c makes it, and renderer_draw.c draws with it. */
#pragma once

#include "render/frame/frame_globals.h"
#include "render/lighting/occlusion_pass.h"
#include "render/lighting/shadow_map.h"
#include "render/passes.h"
#include "render/post/bloom_pass.h"
#include "render/post/still.h"
#include "render/renderer.h"

struct Renderer {
    Device device;
    Quality quality; /* as far as the device allows */
    Frame frame;
    Programs programs, still_programs;
    FrameGlobals globals;
    Passes passes;
    TileBacklog backlog;
    ShadowMap shadow_map;
    SceneTarget scene, mirror;
    OcclusionPass occlusion;
    BloomPass bloom;
    PassTimer timer;
    ShadowHint shadow_hint;
    CascadeSizing cascade_sizing;
    bool cut;     /* see renderer_cut() */
    bool undrawn; /* the last frame was aimed but not drawn, so neither were its still cascades */
};
