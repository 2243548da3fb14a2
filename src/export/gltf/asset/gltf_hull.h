/* A convex collider in a glTF file. */
#pragma once

#include "assets/tree/tree.h"
#include "export/gltf/writer/gltf.h"

/* A mesh of positions alone, with no material. Returns its index. */
int gltf_add_hull(Gltf *gltf, const char *name, const Vec3 *points, size_t point_count,
                  const uint32_t *indices, size_t index_count);

/* The same for a closed prism of the capsule's radius, from its one end point to the other. */
int gltf_add_capsule_hull(Gltf *gltf, const char *name, const Capsule *capsule);
