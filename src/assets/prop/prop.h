/* Props: the small things that stand on the ground, each modelled in code. */
#pragma once

#include "base/shape.h"

#define PROP_LEVEL_COUNT 3

typedef enum PropKind {
    PROP_NONE,
    PROP_DAISY,
    PROP_BUTTERCUP,
    PROP_POPPY,
    PROP_CORNFLOWER,
    PROP_LUPIN,
    PROP_FOXGLOVE,
    PROP_FERN,
    PROP_REED,
    PROP_SORREL,
    PROP_ROCK,
    PROP_PEBBLES,
    PROP_LOG,
    PROP_KIND_COUNT,
} PropKind;

/* By kind, and ending with NULL. */
extern const char *const prop_names[];

typedef enum PropFamily {
    FAMILY_FLOWER,
    FAMILY_PLANT,
    FAMILY_ROCK,
} PropFamily;

typedef struct PropTraits {
    PropFamily family;
    double height;  /* m, unless another is asked for */
    uint32_t color; /* likewise: sRGB, of its petals, leaves or stone */
    double wades;   /* how far into the water it may stand, m; negative keeps back from the edge */
    float pliancy;  /* how far wind bends it, where grass is 1 */
    bool bedded;    /* it lies along the slope, partly buried, and never bends */
    bool solid;     /* it cannot be walked through */
    bool casts;     /* it is bulky enough for a shadow and a reflection */
    /* Distances from the eye, in heights of the prop: where the first two levels end, where they
     * start to thin out, and where the last one goes. */
    float level_ends[PROP_LEVEL_COUNT - 1], thins_from, gone_at;
} PropTraits;

const PropTraits *prop_traits(PropKind kind);

typedef struct PropMesh {
    Shape shape;
    /* For each vertex, the point of a stem or a rib that carries it. */
    ARRAY_OF(Vec3) anchors;
} PropMesh;

/* Its foot is at the origin. All props of one kind have the same indices, so one draw call can
 * show any mixture of them. Starts as all zeros. */
typedef struct Prop {
    PropMesh levels[PROP_LEVEL_COUNT]; /* the finest first */
    float height, reach;               /* above its foot and around it, m */
    /* It takes up the ground within `foot_radius` of a line `half_length` each way along X, m. */
    float foot_radius, half_length;
} Prop;

typedef struct PropDef {
    PropKind kind;
    uint32_t seed;
    double height;  /* m */
    uint32_t color; /* sRGB */
} PropDef;

/* Release it whether this succeeds or not. */
bool prop_build(Prop *prop, const PropDef *def, weald_error *error);

void prop_release(Prop *prop);
