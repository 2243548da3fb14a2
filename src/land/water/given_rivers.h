/* The courses of the rivers that a scene gives: each of `rivers`, and a stream on
 * the user's land. */
#pragma once

#include "land/water/river_map.h"
#include "settings/param.h"

/* `rivers` is of RiverDef. `map` starts empty; release it even after a failure. */
bool given_rivers_lay(RiverMap *map, const ParamMap *rivers, const Ground *ground,
                      weald_error *error);
