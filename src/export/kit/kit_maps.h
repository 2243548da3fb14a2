/* The ground of an export as maps. The top row is at -Z and the left column at -X, and the corner
 * pixels stand on the ground's corners. */
#pragma once

#include "export/tile_ranges.h"

/* Starts as all zeros. */
typedef struct KitMaps {
    int columns, rows;
    double *heights; /* m */
    HeightRange range;
    uint8_t *colors;    /* sRGB, three bytes each */
    uint8_t *densities; /* a map for each layer and then the grass: the share that grows */
    uint8_t *splats; /* a map for each of the ground's materials: its weight */
} KitMaps;

/* The job's ground is not empty. Release the maps whether this succeeds or not. */
bool kit_maps_make(KitMaps *maps, const TileRanges *job, weald_error *error);

static inline size_t kit_maps_pixels(const KitMaps *maps) {
    return (size_t)maps->columns * (size_t)maps->rows;
}

static inline uint8_t *kit_maps_density(const KitMaps *maps, size_t layer) {
    return maps->densities + layer * kit_maps_pixels(maps);
}

static inline uint8_t *kit_maps_splat(const KitMaps *maps, size_t material) {
    return maps->splats + material * kit_maps_pixels(maps);
}

void kit_maps_release(KitMaps *maps);
