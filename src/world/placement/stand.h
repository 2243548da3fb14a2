/* Trees sorted into a grid, for asking what is near a place. */
#pragma once

#include "world/placement/sown_trees.h"

#define SHADE_SPREAD 1.25 /* shade fades out at so many crown radii */

/* A tree as the ground knows it. */
typedef struct Trunk {
    Point foot;
    float foot_radius, crown_radius; /* m */
    float height;                    /* m; 0 if it is dead */
    float shade;                     /* share of the sky that its crown hides, right beneath it */
    uint32_t number;                 /* in the list that the stand was made from */
    uint8_t layer, litter_picture;
} Trunk;

/* Starts as all zeros. */
typedef struct Stand {
    weald_region region;
    double cell_size, least_reach;
    int columns, rows;
    /* Cell by cell. A trunk is in every cell that its crown or its foot reaches. */
    Trunk *trunks;
    uint32_t *cell_ends;
} Stand;

/* Makes ready for questions about places in `region`. Each trunk can be found from at least
 * `least_reach` m away. */
bool stand_create(Stand *stand, const World *world, const PlantList *trees, weald_region region,
                  double least_reach, weald_error *error);

/* The same, with all the world's trees that reach into `region`. */
bool stand_gather(Stand *stand, const World *world, weald_region region, weald_error *error);

/* The same, from trees that have been sown already, unless `sown` is NULL. */
bool stand_gather_from(Stand *stand, const World *world, const SownTrees *sown, weald_region region,
                       weald_error *error);

/* The answer does not depend on the region that the stand was made for. */
Shelter stand_shelter(const Stand *stand, double x, double z);

/* The same, of only the first `count` of the trees that it was made from. */
Shelter stand_shelter_of_first(const Stand *stand, size_t count, Point place);

#define NO_TREE_LAYER (-1)

/* The layer of one of the trees over a place, or NO_TREE_LAYER: by `chance`, but most often the
 * one that shades it most. */
int stand_pick_layer(const Stand *stand, Point place, uint32_t chance);

typedef struct TrunkSpan {
    const Trunk *first, *end;
} TrunkSpan;

/* All that can be found from a place, and others, which depend on the stand's region. They are
 * in the order in which they were filed. */
TrunkSpan stand_near(const Stand *stand, Point place);

/* How far from its foot a tree is felt, m. */
double stand_influence(double foot_radius, double crown_radius);

/* The same for any of the world's trees. */
double stand_reach(const World *world);

/* The shade under crowns whose own add up to `crowns`: each hides ever less of what is left. */
static inline double stand_shade_of(double crowns) {
    return crowns / sqrt(1.0 + square(crowns));
}

void stand_release(Stand *stand);
