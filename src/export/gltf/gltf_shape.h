/* A mesh that is coloured at its vertices, in a glTF file. */
#pragma once

#include "base/shape.h"
#include "export/gltf/writer/gltf.h"

/* The shape has a triangle or more. Returns the mesh's index. */
int gltf_add_shape(Gltf *gltf, const char *name, const Shape *shape, int material);

/* A material that shows a shape's own colours. */
int gltf_add_shape_material(Gltf *gltf, const char *name);
