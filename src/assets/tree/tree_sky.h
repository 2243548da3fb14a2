/* How much of the sky each part of a tree sees through its own leaves. */
#pragma once

#include "assets/tree/skeleton.h"
#include "assets/tree/tree.h"

/* Sets `sky` in every vertex of every level. The tree's box must be set. */
bool tree_sky_bake(Tree *tree, const Skeleton *skeleton, weald_error *error);
