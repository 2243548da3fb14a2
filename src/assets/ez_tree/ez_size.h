/* How large an EZ-Tree growth will be, worked out from the settings alone. */
#pragma once

#include "assets/tree/tree_def.h"

typedef struct EzSize {
    size_t branches, rings, sprigs;
    size_t vertices; /* without a trellis */
} EzSize;

/* Fails, naming the key, where a level that grows cannot be meshed or the tree would have more
 * than TREE_VERTEX_LIMIT vertices. Takes no memory. */
bool ez_size(EzSize *size, const TreeDef *def, weald_error *error);
