#include "land/water/river_def.h"

#include "land/terrain_def.h"

#define MAX_RIVER_POINTS 10000

static const Param river_params[] = {
    {PARAM("through", PARAM_POINTS, RiverDef, through), .min = -WORLD_REACH, .max = WORLD_REACH,
     .limit = MAX_RIVER_POINTS, .unit = "m",
     .help = "Places [x, z] that it runs through, source first."},
    {PARAM("width", PARAM_NUMBER, RiverDef, width), .initial = "6", .min = 1, .max = 200,
     .unit = "m", .usual = {1, 40}, .main = true,
     .help = "Of the water, on the whole. It narrows and widens by about a quarter."},
    {PARAM("depth", PARAM_NUMBER, RiverDef, depth), .initial = "0.8", .min = 0.1, .max = 20,
     .unit = "m", .usual = {0.1, 4}, .main = true,
     .help = "In the middle. Pools are deeper, and rapids shallower."},
};

const ParamTable river_table = PARAM_TABLE(RiverDef, river_params);
