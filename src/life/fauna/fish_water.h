/* The length of stream or river that the fish live in. */
#pragma once

#include "land/water/water.h"

#define FISH_WATER_POINTS 129

/* A line down the deep part of the channel. */
typedef struct FishWater {
    bool found;
    double step;                     /* m between its points */
    double half_width;               /* m to each side of it that are deep enough all along */
    double depth;                    /* m; the least under it */
    DVec3 points[FISH_WATER_POINTS]; /* on the surface, downstream */
} FishWater;

/* A place in it. */
typedef struct FishPlace {
    DVec3 surface;
    Point downstream; /* unit vector */
} FishPlace;

/* Finds calm water near `home`, for a shoal that wants `length` m. It may give less. */
void fish_water_find(FishWater *water, const Ground *ground, Point home, double length);

static inline double fish_water_length(const FishWater *water) {
    return water->step * (FISH_WATER_POINTS - 1);
}

/* `offset` is in m from the line's middle: x across it, as in a ChannelOffset, and z downstream. */
FishPlace fish_water_at(const FishWater *water, Point offset);

/* The reverse of that, for a place that is near the line. */
Point fish_water_offset(const FishWater *water, Point place);
