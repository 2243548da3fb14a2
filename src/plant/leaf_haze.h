/* Leaves spread over a grid as a haze, and the share of the sky that is seen through it. */
#pragma once

#include "plant/rig.h"

typedef struct LeafHaze {
    Vec3 low;
    float spacing;        /* between points, the same along each axis */
    int across, up, deep; /* points along X, Y and Z */
    float *haze;          /* share of light stopped per step between points */
    float *light;         /* share of the sky that is seen */
    float *depth;         /* haze along one direction, while light is gathered */
} LeafHaze;

/* Clear air around a box, which is so many cells long in its longest direction. */
bool leaf_haze_start(LeafHaze *grid, Box box, int cells, weald_error *error);

/* `area` is what the leaves there hide, from any side. */
void leaf_haze_add(LeafHaze *grid, Vec3 place, float area);

/* Call it once, after all the leaves are added. The share `from_above` of the light comes from the
 * upper sky, and the rest from the horizon. */
void leaf_haze_gather_light(LeafHaze *grid, float from_above);

/* From 0 in the dark to 1 in the open. */
float leaf_haze_light(const LeafHaze *grid, Vec3 place);

void leaf_haze_release(LeafHaze *grid);
