/* Meshes in a glTF file, from accessors that are already there. */
#pragma once

#include "export/gltf/writer/gltf.h"

/* Each is an index in the file, or GLTF_NONE. */
typedef struct GltfPrimitive {
    int position, normal, tangent, color, uv;
    int second_uv;            /* only with `uv`, and not with wind */
    int limb_wind, leaf_wind; /* both or neither, and only with `uv` */
    int pivot_xy, pivot_z;    /* both or neither, and only with the wind */
    int lightmap_uv;          /* only with the wind */
    int indices, material;
} GltfPrimitive;

/* One that has nothing but its positions. */
GltfPrimitive gltf_primitive(int position);

/* Takes one primitive or more. Each returns the mesh's index. The first leaves it open for more
 * members. */
int gltf_begin_mesh(Gltf *gltf, const char *name, const GltfPrimitive *primitives, size_t count);
int gltf_add_mesh(Gltf *gltf, const char *name, const GltfPrimitive *primitives, size_t count);
