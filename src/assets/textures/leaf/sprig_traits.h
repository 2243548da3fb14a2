/* What sets one species' leafy twigs apart. Lengths are shares of the side of a sprig's square,
 * angles are in degrees, and colours are sRGB. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "assets/textures/species.h"

/* The main twig, its side shoots, and theirs. */
#define SHOOT_ORDERS 3

/* The shoots of one order. */
typedef struct ShootTraits {
    float spacing; /* between those on one parent; 0 for no such shoots */
    float first;   /* how far along the parent they begin, 0 to 1 */
    float angle;   /* from the parent */
    float curl;    /* how far each turns back toward the parent's heading */
    float longest;
    float radius; /* at the base */
    float bare;   /* the share of its length that has no leaves, from the base */
    bool paired;  /* opposite each other, rather than alternate */
    uint32_t color;
} ShootTraits;

/* A leaf's flat part. Here lengths are shares of its own. */
typedef struct BladeTraits {
    float width;
    float base_taper, tip_taper; /* 0.5 is round, 1 is a wedge */
    float point;                 /* the drawn-out tip */
    float heart;                 /* how far the base bulges back past the stalk */
    float veins;                 /* on each side of the midrib */
    float sweep;                 /* how far a vein runs forward as it runs one unit out */
    float lobes;                 /* the share of the width cut away between veins */
    float teeth;                 /* their height */
    float teeth_per_vein;
    float quilt; /* how strongly it puckers between veins, 0 to 1 */
} BladeTraits;

typedef struct SprigTraits {
    ShootTraits shoots[SHOOT_ORDERS];
    /* Shoots end at least so far apart. Gaps between tufts outlast those between leaves in the
     * mips, so that a far card is speckled rather than a disc. */
    float tuft_spacing;
    int strands;  /* side shoots that part at the main twig's base and hang beside it */
    float zigzag; /* how far a shoot strays at each joint */

    bool needles; /* rather than blades */
    bool pinnate; /* the last shoots are the stalks of compound leaves, with paired leaflets */
    float leaf_length, leaf_spacing, leaf_angle;
    float hang; /* 0 to 1: how far leaves line up with the main twig, as when it dangles */
    float stalk;
    int rosette; /* leaves at each shoot's tip */
    float needle_radius;
    BladeTraits blade;

    uint32_t cool, warm; /* each leaf's colour lies between these */
    uint32_t pale;       /* veins and undersides, or a conifer's new growth */
} SprigTraits;

const SprigTraits *sprig_traits(Species species);
