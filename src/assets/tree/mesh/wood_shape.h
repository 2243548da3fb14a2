/* What makes a natural branch more than a pipe: buttresses, and bark that flows over its joints. */
#pragma once

#include "assets/tree/mesh/wood_plan.h"
#include "assets/tree/tree.h"

/* Reshapes the round rings that were meshed for one branch, from `vertices` on. */
void wood_shape(TreeVertex *vertices, const Skeleton *skeleton, const WoodPlan *plan, size_t index);
