/* Each adds one level of a prop, at about its usual size. The seed may move its parts, but never
 * changes how many there are, and every level has them in the same places. */
#pragma once

#include "plant/sculptor.h"

/* prop_blooms.c */
void model_daisy(Sculptor *sculptor);
void model_buttercup(Sculptor *sculptor);
void model_poppy(Sculptor *sculptor);
void model_cornflower(Sculptor *sculptor);

/* prop_spikes.c */
void model_lupin(Sculptor *sculptor);
void model_foxglove(Sculptor *sculptor);

/* prop_greenery.c */
void model_fern(Sculptor *sculptor);
void model_reed(Sculptor *sculptor);
void model_sorrel(Sculptor *sculptor);

/* prop_stones.c */
void model_rock(Sculptor *sculptor);
void model_pebbles(Sculptor *sculptor);

/* prop_log.c */
void model_log(Sculptor *sculptor);
