/* Where the plants of each layer stand. It is a function of the settings and the place alone, so
 * regions may be asked for in any order, on any thread, and always agree. */
#pragma once

#include "world/world.h"

typedef struct Plant {
    DVec3 position;         /* of its foot */
    float yaw, pitch, roll; /* radians; it is turned by Ry(yaw) Rx(pitch) Rz(roll) */
    float scale;
    uint32_t hash; /* for anything else that varies from plant to plant */
    uint16_t layer, variant;
} Plant;

typedef ARRAY_OF(Plant) PlantList;

/* Appends the layer's plants whose feet lie in `region`. Time and memory grow with their number,
 * so ask for a large region a tile at a time. */
bool scatter_layer(const World *world, const Layer *layer, weald_region region, PlantList *plants,
                   weald_error *error);

/* A region that holds all of the layer's plants. */
weald_region scatter_bounds(const World *world, const Layer *layer);

/* Appends every layer's trees whose feet lie in `region`. */
bool scatter_trees(const World *world, weald_region region, PlantList *plants, weald_error *error);

/* The grown tree that a plant of a tree layer shows. */
const Tree *plant_tree(const World *world, const Plant *plant);
