/* The sizes by which a world places a tree, culls it and walks around it. */
#pragma once

#include "assets/tree/rig.h"
#include "assets/tree/tree.h"

/* Widens `box` to hold the mesh. */
Box tree_mesh_bounds(const TreeMesh *mesh, Box box);

/* Sets the box, the radii and the collider of a tree whose levels are meshed. */
void tree_measure(Tree *tree, const Skeleton *skeleton);
