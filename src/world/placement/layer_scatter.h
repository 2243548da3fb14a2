/* The plants that one layer would have by itself, whatever else stands there. */
#pragma once

#include "world/placement/stand.h"

#define TRUNK_GAP 0.1 /* m that is always left between a trunk and anything else */

/* The distance that its plants keep whatever `spacing` says, m. */
double layer_least_spacing(const Layer *layer);

/* The greater of that and the spacing that it asks for, m. */
double layer_spacing(const Layer *layer);

/* The layer's density, or the most that its spacing allows. Masks and rules keep shares of this. */
double layer_capped_density(const Layer *layer);

/* Of the plant at one place of its `at`, in radians. */
double yaw_by_hand(const Layer *layer, size_t index);

/* Seating a plant on the ground takes many samples, and its shade and room do not depend on it. */
typedef enum Seating {
    PLANTS_SEATED,
    PLANTS_UNSEATED, /* with no height or tilt */
} Seating;

/* Each appends those whose feet lie in `region`. */
bool place_by_hand(const World *world, const Layer *layer, weald_region region, PlantList *plants,
                   weald_error *error);
bool place_by_hand_as(const World *world, const Layer *layer, weald_region region, Seating seating,
                      PlantList *plants, weald_error *error);
/* Keeps every rule but that of shade, which depends on other layers. */
bool place_by_rules(const World *world, const Layer *layer, weald_region region, PlantList *plants,
                    weald_error *error);

/* Appends those in the stand's region. They grow in its gaps, near the layer's living trees. */
bool place_saplings(const World *world, const Layer *layer, const Stand *stand, PlantList *plants,
                    weald_error *error);
