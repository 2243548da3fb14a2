/* The settings of a river through places that the user gives. */
#pragma once

#include "settings/param.h"

#define MAX_RIVERS 64

typedef struct RiverDef {
    char name[NAME_SIZE];
    PointList through; /* source first */
    double width;      /* of the water, m */
    double depth;      /* m */
} RiverDef;

extern const ParamTable river_table;
