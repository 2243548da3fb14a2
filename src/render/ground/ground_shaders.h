/* Chooses among the ground's shaders, which differ in how much they leave out. */
#pragma once

#include "render/frame/frame.h"
#include "render/ground/ground_materials.h"
#include "render/ground/ground_tile.h"

/* In the order of their programs. */
typedef enum GroundShader {
    SHADER_PLAIN,
    SHADER_SMOOTH, /* without crags, paths or steep faces */
    SHADER_FULL,
    SHADER_FAR,
    SHADER_CRAGS,
    SHADER_SMOOTH_WOODS,
    SHADER_WOODS,
    SHADER_PER_VERTEX,
    SHADER_DEEP,
    SHADER_COUNT,
} GroundShader;

/* The simplest that can show all that is on a quarter, which lies over `region`. */
GroundShader ground_shader_for(const GroundMaterials *materials, const Frame *frame,
                               weald_region region, const GroundQuarter *quarter);

/* Whether ground.vert could paint woods on any of it. */
bool ground_may_show_woods(const Frame *frame, weald_region region, const GroundQuarter *quarter);

/* Whether a scene could need SHADER_DEEP. */
bool ground_has_deep_water(const SceneDef *def);
