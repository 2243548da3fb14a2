/* The settings of stones and logs. Lengths are metres before the prop is scaled to its height. */
#pragma once

#include "assets/prop/prop_levels.h"

#define MAX_STONE_FACES 32

typedef struct StoneDef {
    int count[PROP_LEVEL_COUNT];
    double radius_x[2], radius_y, radius_z[2];
    double lift, spacing, shrink;
    int beds, faces;
    double cut, roughness;
    double variety, gloss, grain;
    int rows[PROP_LEVEL_COUNT], sides[PROP_LEVEL_COUNT];
    double extent[PROP_LEVEL_COUNT]; /* radians */
} StoneDef;

typedef struct LogDef {
    double length, butt_radius, top_radius, bow, furrows;
    int stubs;
    uint32_t wood_color;
    int rows[PROP_LEVEL_COUNT], sides[PROP_LEVEL_COUNT];
} LogDef;

extern const ParamTable stone_table;
extern const ParamTable log_table;
