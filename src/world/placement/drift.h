/* Drifts: the patches that noise gathers a layer, or a material of the ground, into. */
#pragma once

#include "base/noise.h"
#include "world/defs/rules_def.h"

/* `owner` is the name of the layer or the entry. */
uint32_t drift_seed(const DriftDef *drift, const char *owner, uint32_t world_seed);

/* The share of the density at a place, and over all the ground: 0 to 1. */
double drift_share(const DriftDef *drift, uint32_t seed, Point place);

/* The same for up to NOISE_BATCH places, which is quicker. */
void drift_shares(const DriftDef *drift, uint32_t seed, const Point *places, size_t count,
                  double *restrict shares);
double drift_mean_share(const DriftDef *drift);
