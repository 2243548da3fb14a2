/* The places of a layer's `at`, filed so that a region finds its own quickly, and the variant that
 * stands at each. Where they give heights, each variant is grown to one of those. The places
 * of its `removed` are filed likewise. */
#pragma once

#include "base/region.h"
#include "world/defs/layer_def.h"

#define SAME_PLACE 0.01 /* m along each axis */

typedef struct FiledPlace {
    double x;
    int32_t strip; /* along Z */
    uint32_t index;
} FiledPlace;

typedef struct HandPlaces {
    FiledPlace *filed;                          /* by strip, and then by x */
    FiledPlace *removed;                        /* likewise */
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

/* Whether a scattered plant with its foot there is among the layer's `removed`. */
bool hand_places_remove(const HandPlaces *places, const PointList *removed, Point foot);

void hand_places_release(HandPlaces *places);
