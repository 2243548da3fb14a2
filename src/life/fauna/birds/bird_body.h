/* What a bird looks like: a gull, with a joint in each wing. */
#pragma once

#include "life/fauna/birds/boids.h"
#include "life/mesh/skinned_mesh.h"

bool bird_model(SkinnedMesh *mesh, weald_error *error);

/* Sets the vertices of a copy of the mesh, measured from `origin`. `size` 1 is life size. */
void bird_pose(const SkinnedMesh *mesh, const Bird *bird, DVec3 origin, double size,
               ShapeVertex *posed);
