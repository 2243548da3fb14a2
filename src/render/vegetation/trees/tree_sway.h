/* How the wind moves a whole tree. It is worked out once for each, in doubles, so that it is as
 * smooth after a day as at the start; tree.vert spreads it over trunk, limbs and leaves. */
#pragma once

#include "render/vegetation/trees/tree_model.h"
#include "world/placement/scatter.h"

/* -1 to 1: the tree's own shade of green. */
double tree_hue(const Plant *plant);

TreeInstance tree_instance_of(const Frame *frame, const Plant *plant);
