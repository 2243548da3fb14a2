/* What the settings of every generator of props share. */
#pragma once

#include "settings/param.h"

#define PROP_LEVEL_COUNT 3      /* of detail; 0 is the finest */
#define PROP_VERTEX_LIMIT 20000 /* over all of a prop's levels */
#define MAX_SURFACE_SIDE 32     /* rows of vertices in one surface, and vertices in a row */

/* Opens the row of a whole number that each level of detail has. */
#define LEVELS_PARAM(name, Def, field)                                                             \
    PARAM(name, PARAM_INT, Def, field), .count = PROP_LEVEL_COUNT, .per_level = true
