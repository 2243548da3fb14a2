/* Branches and rods as tubes. */
#pragma once

#include "plant/rig.h"
#include "plant/tree.h"
#include "plant/wood_plan.h"

/* Fills the bark and the trellis of `mesh`, in place of what they held. */
bool wood_mesh(TreeMesh *mesh, const Skeleton *skeleton, const Rig *rig, const WoodPlan *plan,
               weald_error *error);

/* Gives each triangle vertices of its own, with the triangle's normal. */
bool wood_mesh_facet(TreePart *part, weald_error *error);
