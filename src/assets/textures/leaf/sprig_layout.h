/* Where a sprig's twigs, leaves and needles lie, at no particular resolution. Places are in the
 * sprig's unit square, with x to the right, y up, and z of 0. */
#pragma once

#include "assets/textures/leaf/ovoid.h"
#include "assets/textures/leaf/sprig_traits.h"
#include "base/memory.h"
#include "base/vec.h"

/* Parts are painted layer by layer, from 0 at the back. */
#define SPRIG_LAYERS 4

typedef enum StrokePart {
    STROKE_LEAF,  /* a needle, a scale, or the stalk of a compound leaf */
    STROKE_STALK, /* of one blade */
    STROKE_LEAFLET_STALK,
    STROKE_WOOD,
    STROKE_CORE, /* stands for a shoot's needles in a small picture, which scales its radii */
} StrokePart;

/* A tapering line with round ends: a needle, a stalk, or a length of twig. */
typedef struct Stroke {
    Vec3 from, to;
    float from_radius, to_radius;
    Vec3 from_color, to_color; /* pigments */
    int layer;
    float rank; /* 0 to 1: a small picture keeps only the needles of low rank; 0 for any other */
    float shoot_spacing; /* see Shoot */
    StrokePart part;
    uint32_t blade; /* the index of a stalk's */
} Stroke;

typedef struct LeafBlade {
    Vec3 base, tip;
    float turn; /* the share of its full width that shows */
    float bow;  /* how far the midrib's middle lies to the right, as a share of its length */
    float fold; /* -1 to 1: which half is nearer to facing us, and so wider and lighter */
    float arch; /* -1 to 1: how much lighter its tip is than its base, as it curves */
    Vec3 color, vein_color, edge_color; /* pigments */
    uint32_t seed;
    int layer;
} LeafBlade;

typedef struct SprigLayout {
    ARRAY_OF(Stroke) strokes;
    ARRAY_OF(LeafBlade) blades;
    ARRAY_OF(Ovoid) ovoids; /* blossom and fruit, in front of every layer */
    float ovoid_area;
    Vec3 twig_color;
} SprigLayout;

typedef struct BladeShape BladeShape;

bool sprig_layout_grow(SprigLayout *layout, const SprigTraits *traits, const BladeShape *shape,
                       uint32_t seed, weald_error *error);

/* Moves a narrow sprig from the middle of the square to its strip, counted from the left. Needles
 * and cones that would cross into the next are dropped. */
void sprig_layout_move_to_strip(SprigLayout *layout, const SprigTraits *traits, int strip);

void sprig_layout_release(SprigLayout *layout);
