/* Herbs and grass in a glTF file. Some importers ignore vertex colours, so each surface takes its
 * colour from a swatch of a palette, and its vertex colours only shade that. */
#pragma once

#include "base/shape.h"
#include "export/gltf/writer/gltf_mesh.h"

/* `sample` says how much light the material passes. Returns its index. */
int gltf_add_herb_material(Gltf *gltf, const char *name, const Shape *sample);

/* The shape has a triangle or more, and is `height` m tall. `anchors` are as in PropMesh, or NULL
 * where each vertex is its own. */
GltfPrimitive gltf_add_herb(Gltf *gltf, const Shape *shape, const Vec3 *anchors, float height);
