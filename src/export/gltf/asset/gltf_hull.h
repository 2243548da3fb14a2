/* A convex collider in a glTF file. */
#pragma once

#include "assets/tree/tree.h"
#include "export/gltf/writer/gltf.h"

/* A closed prism of the capsule's radius, from its one end point to the other, with no material.
 * Returns the mesh's index. */
int gltf_add_hull(Gltf *gltf, const char *name, const Capsule *capsule);
