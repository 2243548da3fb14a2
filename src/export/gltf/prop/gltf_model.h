/* A user's model in a glTF file, standing as a layer has fitted it. */
#pragma once

#include "export/gltf/writer/gltf_mesh.h"
#include "world/layer.h"

typedef struct GltfModel {
    Gltf *gltf;
    const Model *model;
    GltfPrimitive primitives[WEALD_MAX_MODEL_PARTS]; /* one for each part */
} GltfModel;

/* Adds its pictures, its materials and the vertices that every level of detail shares. No picture
 * has a side over `texture_size`; 0 chooses. */
GltfModel gltf_add_model(Gltf *gltf, const Layer *layer, int texture_size);

/* Gives the primitives the triangles of a level, from 0 to 2, and returns how many there are.
 * Without `tools`, every level is the finest. */
size_t gltf_model_take_level(GltfModel *added, int level, const weald_mesh_tools *tools);
