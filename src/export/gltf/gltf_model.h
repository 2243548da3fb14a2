/* A user's model in a glTF file, standing as a layer has fitted it. */
#pragma once

#include "export/gltf/writer/gltf.h"
#include "world/layer.h"

/* Adds its pictures, its materials, and a mesh with a primitive for each part, whose index it
 * returns. No picture has a side over `texture_size`; 0 chooses. */
int gltf_add_model(Gltf *gltf, const Layer *layer, int texture_size);
