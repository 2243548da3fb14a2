/* What sets one species' bark apart. Lengths are in millimetres, counts are for one tile, and
 * colours are sRGB. */
#pragma once

#include "paint/field.h"
#include "paint/species.h"

#define BARK_CRACK_NETS 2
#define BARK_MARK_KINDS 3

/* A net of cracks, which parts the bark into ridges, plates or scales. */
typedef struct CrackTraits {
    int across, down; /* plates; 0 for no net. `down` is even, as rows are staggered */
    float disorder;   /* 0 is a regular net of diamonds, 1 is random */
    float width;      /* of a crack's slope, as a share of a plate */
    float depth;
    float healed; /* 0 to 1: how much of the net has grown shut */
    float step;   /* how far plates stand above or below each other */
    float lift;   /* how far a plate's lower edge stands out */
    float tint;   /* 0 to 1: how much plates differ in colour */
    float shade;  /* 0 to 1: how dark the cracks are */
} CrackTraits;

/* Pointed marks, scattered in drifts: pores, scars and patches. */
typedef struct MarkTraits {
    int count;
    float width, height; /* of the largest */
    float roundness;     /* 0 is a diamond, 1 is a lens */
    float droop;         /* how far its ends hang, as a share of its height */
    float ragged;        /* 0 to 1 */
    float relief;
    float opacity;
    uint32_t color;
} MarkTraits;

typedef struct BarkTraits {
    CrackTraits cracks[BARK_CRACK_NETS];
    float wander; /* how far cracks stray from their lines */
    MarkTraits marks[BARK_MARK_KINDS];

    FieldNoise grain; /* fibres, flakes or wrinkles */
    float grain_relief;
    float grain_contrast; /* 0 to 1 */
    FieldNoise mottle;    /* where each of the two face colours shows */

    uint32_t faces[2];
    uint32_t flank, crevice; /* on the way down a crack, and at the bottom */
    uint32_t lichen;
    float lichen_amount, algae_amount; /* 0 to 1 */
} BarkTraits;

const BarkTraits *bark_traits(Species species);
