/* How the wind moves a whole tree. It is worked out once for each, in doubles, so that it is as
 * smooth after a day as at the start; tree_wind.glsl spreads it over trunk, limbs and leaves. */
#pragma once

#include "render/meshes/mesh_set.h"
#include "world/placement/scatter.h"

/* 0 to 1: the tree's own shade of green. */
double tree_hue(const Plant *plant);

/* Its `sway` is the radians by which the wind bends its top toward +X and +Z, the phase of its
 * limbs in radians, and how hard they and its leaves move, which is 1 in a gale. */
MeshInstance tree_instance_of(const Frame *frame, const Plant *plant);
