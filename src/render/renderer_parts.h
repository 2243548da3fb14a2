/* What a renderer holds. renderer.c makes these, and renderer_draw.c draws with them. */
#pragma once

#include "gpu/pass_timer.h"
#include "render/bodies/body_pass.h"
#include "render/frame/frame_globals.h"
#include "render/ground/ground_pass.h"
#include "render/lighting/shadow_map.h"
#include "render/post/bloom_pass.h"
#include "render/post/scene_target.h"
#include "render/renderer.h"
#include "render/sky/sky_pass.h"
#include "render/vegetation/grass/grass_pass.h"
#include "render/vegetation/models/model_pass.h"
#include "render/vegetation/props/prop_pass.h"
#include "render/vegetation/trees/tree_pass.h"

struct Renderer {
    Frame frame;
    Programs programs;
    FrameGlobals globals;
    ShadowMap shadow_map;
    SceneTarget scene_target;
    GroundPass *ground;
    GrassPass *grass;
    TreePass *trees;
    PropPass *props;
    ModelPass *models;
    BodyPass bodies;
    SkyPass sky;
    BloomPass glow;
    SceneTarget mirror;
    PassTimer timer;
    const Layer *alone; /* the only thing drawn, on nothing; NULL draws the whole scene */
    bool cut;           /* see renderer_cut() */
    bool undrawn; /* the last frame was aimed but not drawn, so neither were its still cascades */
};
