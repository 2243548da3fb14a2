/* The ground of a kit as maps, all laid out as those of a GroundMaps. */
#pragma once

#include "export/ground/ground_maps.h"

/* Starts as all zeros. */
typedef struct KitMaps {
    GroundMaps ground;
    double *heights; /* m */
    HeightRange range;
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
