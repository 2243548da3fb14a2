/* A tree's settings. The keys are EZ-Tree's, with `growth` and `height` added.
 * Lengths are in the tree's own units, which are metres unless `height` scales them. */
#pragma once

#include "settings/param.h"

#define BRANCH_LEVELS 4           /* the trunk is level 0 */
#define TREE_VERTEX_LIMIT 4000000 /* at full detail */

typedef enum Growth {
    GROWTH_EZ_TREE_1,
    GROWTH_EZ_TREE_2,
} Growth;

/* In the order above, then NULL. */
extern const char *const growth_names[];

typedef enum TreeType {
    TREE_DECIDUOUS,
    TREE_EVERGREEN,
} TreeType;

typedef enum Billboard {
    BILLBOARD_SINGLE,
    BILLBOARD_DOUBLE,
} Billboard;

typedef struct TextureScale {
    double x, y;
} TextureScale;

typedef struct BarkDef {
    int type; /* Species */
    uint32_t tint;
    bool flat_shading;
    bool textured;
    TextureScale texture_scale;
} BarkDef;

typedef struct ForceDef {
    DVec3 direction;
    double strength;
} ForceDef;

typedef struct BranchDef {
    int levels;                  /* the last level; 0 is a lone trunk */
    double angle[BRANCH_LEVELS]; /* degrees */
    int children[BRANCH_LEVELS];
    double start[BRANCH_LEVELS];
    double length[BRANCH_LEVELS];
    double radius[BRANCH_LEVELS];
    double taper[BRANCH_LEVELS];
    double gnarliness[BRANCH_LEVELS];
    double twist[BRANCH_LEVELS]; /* radians */
    int sections[BRANCH_LEVELS];
    int segments[BRANCH_LEVELS];
    ForceDef force;
} BranchDef;

typedef struct LeavesDef {
    int type;      /* Species */
    int billboard; /* Billboard */
    double angle;  /* degrees */
    int count;
    double start;
    double size, size_variance;
    uint32_t tint;
    double alpha_test;
    bool rounded_normals;
} LeavesDef;

typedef struct TrellisForceDef {
    double strength, max_distance, falloff;
} TrellisForceDef;

typedef struct TrellisDef {
    bool enabled, visible;
    DVec3 position; /* the middle of its bottom edge */
    double width, height, spacing;
    double cylinder_radius;
    uint32_t color;
    TrellisForceDef force;
} TrellisDef;

typedef struct TreeDef {
    double seed;
    int growth;    /* Growth */
    double height; /* m; optional: without it the tree keeps the size that it grows to */
    int type;      /* TreeType */
    BarkDef bark;
    BranchDef branch;
    LeavesDef leaves;
    TrellisDef trellis;
} TreeDef;

extern const ParamTable tree_table;

/* Fills a def with the values that EZ-Tree gives to the keys that a file leaves out. */
void tree_def_reset_for_ez_tree(TreeDef *def);
