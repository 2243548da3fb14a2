/* Leaves spread over a grid as a density, and the share of the sky that is seen through them. */
#pragma once

#include "assets/tree/rig.h"

typedef struct LeafDensityGrid {
    Vec3 low;
    float spacing;        /* between points, the same along each axis */
    int across, up, deep; /* points along X, Y and Z */
    float *density;       /* share of light stopped per step between points */
    float *light;         /* share of the sky that is seen */
    float *depth;         /* optical depth along one direction, while light is gathered */
} LeafDensityGrid;

/* Clear air around a box, which is so many cells long in its longest direction. */
bool leaf_density_start(LeafDensityGrid *grid, Box box, int cells, weald_error *error);

/* `area` is what the leaves there hide, from any side. */
void leaf_density_add(LeafDensityGrid *grid, Vec3 place, float area);

/* Call it once, after all the leaves are added. The share `from_above` of the light comes from the
 * upper sky, and the rest from the horizon. */
void leaf_density_gather_light(LeafDensityGrid *grid, float from_above);

/* From 0 in the dark to 1 in the open. */
float leaf_density_light(const LeafDensityGrid *grid, Vec3 place);

void leaf_density_release(LeafDensityGrid *grid);
