/* The places of a layer's `at`, filed so that a region finds its own quickly, and the variant that
 * stands at each. Where they give heights, each variant is grown to one of those. */
#pragma once

#include "base/region.h"
#include "world/defs/layer_def.h"

typedef struct FiledPlace {
    double x;
    int32_t strip; /* along Z */
    uint32_t index;
} FiledPlace;

typedef struct HandPlaces {
    FiledPlace *filed;                          /* by strip, and then by x */
    uint8_t *variants;                          /* in the order of `at` */
    double variant_heights[MAX_LAYER_VARIANTS]; /* m; NaN where it is the layer's own */
    weald_region bounds;
} HandPlaces;

typedef ARRAY_OF(uint32_t) PlaceIndices;

bool hand_places_create(HandPlaces *places, const LayerDef *def, int variant_count,
                        weald_error *error);

/* Fills `found`, which starts empty, in the order of `at`. */
bool hand_places_find(const HandPlaces *places, const PointList *at, weald_region region,
                      PlaceIndices *found, weald_error *error);

void hand_places_release(HandPlaces *places);
