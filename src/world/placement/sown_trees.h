/* The sown trees of a large region, for when several layers would each sow them again. */
#pragma once

#include "world/placement/scatter.h"

/* Starts as all zeros. */
typedef struct SownTrees {
    const World *world;
    weald_region region;
    size_t columns, rows;
    PlantList *tiles; /* row by row */
} SownTrees;

/* Holds all that are felt in `region`, unless they could be too many, when it has no tiles.
 * Release it whether this succeeds or not. */
bool sown_trees_create(SownTrees *sown, const World *world, weald_region region,
                       weald_error *error);

/* Appends those whose feet lie in `region`, in any order: of one layer, or with NULL of all. */
bool sown_trees_find(const SownTrees *sown, const Layer *layer, weald_region region,
                     PlantList *trees, weald_error *error);

void sown_trees_release(SownTrees *sown);

/* ---- In scatter.c ---- */

/* What the tiles hold: scatter_sown_trees(), but with those that the user has removed, and with no
 * height for those that are placed by hand. */
bool scatter_all_sown(const World *world, weald_region region, PlantList *plants,
                      weald_error *error);

/* The same without the removed ones, and taken from `sown` unless that is NULL. */
bool scatter_shading_trees(const World *world, const SownTrees *sown, weald_region region,
                           PlantList *plants, weald_error *error);

/* scatter_layer(), for a region within the one that `sown` was made for. `sown` may be NULL. */
bool scatter_layer_among(const World *world, const Layer *layer, const SownTrees *sown,
                         weald_region region, PlantList *plants, weald_error *error);
