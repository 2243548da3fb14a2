/* The channels of the drainage, as they bear on one place. Lengths are in cells. */
#pragma once

#include "land/drainage/drainage.h"

#define WORN_SIDE 4

/* Four straight channels, each from a node to the next downstream. */
typedef struct Channels {
    Float4 x, z, run_x, run_z, per_run_squared;
    Float4 depth, depth_gain, bed, bed_gain; /* at the start, and what that gains by the end */
    Float4 floor, floor_width;               /* 0 to 1 as it has a flat floor; half of its width */
    Float4 wetness;
} Channels;

/* All that is needed to shape one cell. */
typedef struct GullyCell {
    uint64_t serial; /* of its Drainage */
    Step cell;
    float valley[WORN_SIDE * WORN_SIDE], gully[WORN_SIDE * WORN_SIDE]; /* for spline_at() */
    Float4 slope_x, slope_z;                                           /* at its corners */
    int count;
    Channels channels[(PATCH_SIDE - 2) * (PATCH_SIDE - 2) / LANES];
} GullyCell;

typedef struct GullyPlace {
    const GullyCell *cell; /* good until this thread asks for another */
    float u, v;            /* 0 to 1 across it */
    Point on_lattice;
} GullyPlace;

GullyPlace gully_place(const Ground *ground, Point place);

/* That of the worn land, leaving gullies aside: rise over run along X and Z. */
Point gully_land_slope(const GullyPlace *place);

typedef struct GullyShape {
    float depth;       /* below the worn land */
    float floor;       /* 0 to 1: how far the ground gives way to a valley's floor */
    float floor_level; /* its height */
    Point slope;       /* about what the gullies' sides add to the land's */
} GullyShape;

GullyShape gully_shape(const GullyPlace *place);

/* 0 away from all channels, to 1 in the greatest. */
float gully_wetness(const GullyPlace *place);
