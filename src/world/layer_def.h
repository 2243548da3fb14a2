/* The settings of a layer: one kind of thing, and where it stands. */
#pragma once

#include "plant/tree_def.h"

typedef struct LayerDef {
    char name[NAME_SIZE];
    TreeDef *tree;   /* NULL until it is set */
    double height;   /* optional, m */
    int variants;    /* how many different meshes are grown */
    PointList at;    /* placed by hand */
    double density;  /* scattered, per m^2 of surface */
    double spacing;  /* optional: the least distance between two that are scattered, m */
    double scale[2]; /* the range of sizes of those scattered */
    /* Each rule is the range within which things are scattered. */
    double slope[2];    /* degrees */
    double altitude[2]; /* m */
    double water[2];    /* m from the water's edge; negative in the water */
    double radius[2];   /* m from the origin */
} LayerDef;

extern const ParamTable layer_table;
