/* What a renderer holds. renderer.c makes these, and renderer_draw.c draws with them. */
#pragma once

#include "render/ambience.h"
#include "render/body_pass.h"
#include "render/film.h"
#include "render/glow_pass.h"
#include "render/grass_pass.h"
#include "render/ground_pass.h"
#include "render/model_pass.h"
#include "render/prop_pass.h"
#include "render/renderer.h"
#include "render/shadow_map.h"
#include "render/sky_pass.h"
#include "render/stopwatch.h"
#include "render/tree_pass.h"

struct Renderer {
    Frame frame;
    Programs programs;
    Ambience ambience;
    ShadowMap shadow_map;
    Film film;
    GroundPass *ground;
    GrassPass *grass;
    TreePass *trees;
    PropPass *props;
    ModelPass *models;
    BodyPass bodies;
    SkyPass sky;
    GlowPass glow;
    Film mirror;
    Stopwatch stopwatch;
    const Layer *alone; /* the only thing drawn, on nothing; NULL draws the whole scene */
    bool cut;           /* see renderer_cut() */
    bool undrawn; /* the last frame was aimed but not drawn, so neither were its still cascades */
};
