/* The settings of a layer: one kind of thing, and where it stands. */
#pragma once

#include "assets/prop/prop.h"
#include "assets/tree/tree_def.h"
#include "land/mask.h"

#define ANY_DISTANCE 1e9 /* m: past any in a world */

typedef enum DriftPart {
    DRIFT_INSIDE,
    DRIFT_OUTSIDE,
    DRIFT_EDGE,
} DriftPart;

/* A map of noise that gathers a layer into patches. */
typedef struct DriftDef {
    char name[NAME_SIZE]; /* seeds it; empty for the layer's own name */
    double size;          /* m */
    double cover;         /* share of the ground that is inside */
    double strays;        /* share of the density that grows elsewhere */
    int part;             /* a DriftPart */
} DriftDef;

typedef struct LayerDef {
    char name[NAME_SIZE];
    TreeDef *tree;   /* NULL until it is set */
    int prop;        /* a PropKind */
    Model *model;    /* NULL until it is set */
    double bend;     /* how far wind bends a model, where grass is 1 */
    uint32_t color;  /* optional, of a prop */
    double height;   /* optional, m */
    int variants;    /* how many different meshes are grown */
    PointList at;    /* placed by hand */
    double density;  /* scattered, per m^2 of surface */
    double spacing;  /* optional: the least distance between two that are scattered, m */
    double scale[2]; /* the range of sizes of those scattered */
    /* Each rule is the range within which things are scattered. */
    double slope[2];    /* degrees */
    double altitude[2]; /* m */
    double water[2];    /* optional: m from the water's edge; negative in the water */
    double radius[2];   /* m from the origin */
    double shade[2];    /* share of the sky that trees hide */
    DriftDef drift;
    MaskDef mask;
} LayerDef;

/* NULL unless it is a layer of props. */
static inline const PropTraits *layer_prop_traits(const LayerDef *layer) {
    return layer->prop == PROP_NONE ? NULL : prop_traits(layer->prop);
}

extern const ParamTable layer_table;
