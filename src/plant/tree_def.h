/* A tree's settings. */
#pragma once

#include "settings/param.h"

typedef enum Growth {
    GROWTH_EZ_TREE_1,
    GROWTH_EZ_TREE_2,
} Growth;

typedef struct TreeDef {
    double seed;
    int growth;    /* Growth */
    double height; /* m; optional: without it the tree keeps the size that it grows to */
} TreeDef;

extern const ParamTable tree_table;
