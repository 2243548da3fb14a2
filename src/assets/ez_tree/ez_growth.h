/* EZ-Tree's two growth rules, quirks included, so that its files grow the same tree here. */
#pragma once

#include "assets/tree/skeleton.h"
#include "assets/tree/tree_def.h"

/* Grows into an empty skeleton, at EZ-Tree's size. */
bool ez_grow(Skeleton *skeleton, const TreeDef *def, weald_error *error);
