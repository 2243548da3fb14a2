/* Where the patches of litter lie. Like all else, it depends on the settings and
 * the place alone. */
#pragma once

#include "world/litter/litter_layer.h"
#include "world/placement/scatter.h"

#define LITTER_DENSITY 5.0 /* patches of leaves per m^2, where they lie deepest */

/* Appends the patches whose middles lie in `region`. Their `layer` means nothing. */
bool scatter_litter(const World *world, const LitterLayer *litter, weald_region region,
                    PlantList *plants, weald_error *error);

/* For those who know only the materials' weights: about how many of a set's patches lie on each m^2
 * of one slot, under the commonest trees of its picture. */
double litter_density_on(const World *world, const LitterLayer *litter, int set, int slot);
