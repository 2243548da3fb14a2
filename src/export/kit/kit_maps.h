/* The ground of a kit as maps, all laid out as those of a GroundMaps. */
#pragma once

#include "export/ground/ground_maps.h"

#define KIT_FASTEST_FLOW 4.0 /* m/s at which the flow's map is black or white */

/* Starts as all zeros. */
typedef struct KitMaps {
    GroundMaps ground;
    double *heights;    /* m */
    double *levels;     /* of the water, m; NULL unless there are rivers */
    uint8_t *flow;      /* with `levels`: red and green are the flow, and blue the foam */
    HeightRange range;  /* holds the water too, where it has `levels` */
    uint8_t *wetness;   /* of the soil */
    uint8_t *densities; /* a map for each layer: the share that grows */
} KitMaps;

/* The job's ground is not empty. Release the maps whether this succeeds or not. */
bool kit_maps_make(KitMaps *maps, const TileRanges *job, weald_error *error);

/* `slot` is a layer's, or the grass's. */
static inline uint8_t *kit_maps_density(const KitMaps *maps, size_t slot) {
    return slot < maps->ground.world->layer_count
               ? maps->densities + slot * ground_maps_pixels(&maps->ground)
               : ground_map(&maps->ground, MAP_GRASS);
}

void kit_maps_release(KitMaps *maps);
