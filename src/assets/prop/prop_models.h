/* Each adds one level of a prop, at about its usual size. The seed may move its parts, but never
 * changes how many there are, and every level has them in the same places. */
#pragma once

#include "assets/prop/prop_builder.h"

/* prop_blooms.c */
void model_daisy(PropBuilder *builder);
void model_buttercup(PropBuilder *builder);
void model_poppy(PropBuilder *builder);
void model_cornflower(PropBuilder *builder);

/* prop_spikes.c */
void model_lupin(PropBuilder *builder);
void model_foxglove(PropBuilder *builder);

/* prop_greenery.c */
void model_fern(PropBuilder *builder);
void model_reed(PropBuilder *builder);
void model_sorrel(PropBuilder *builder);

/* prop_stones.c */
void model_rock(PropBuilder *builder);
void model_pebbles(PropBuilder *builder);

/* prop_log.c */
void model_log(PropBuilder *builder);
