/* A tree's materials and meshes in a glTF file. Meshes may share materials. */
#pragma once

#include "assets/tree/tree.h"
#include "assets/tree/tree_material.h"
#include "export/gltf/writer/gltf_texture.h"

typedef struct GltfTreeMaterials {
    int parts[WEALD_PART_COUNT]; /* indices; only those of the parts that the tree has are set */
    bool bark_has_normal_map;
} GltfTreeMaterials;

/* `tile` says how the bark's pictures are compressed. `owner` ends the materials' names, and may be
 * empty. */
GltfTreeMaterials gltf_add_tree_materials(Gltf *gltf, const Tree *tree, const TreeMaterial *skin,
                                          GltfPicture tile, const char *owner);

/* One primitive for each part that has triangles. Returns the mesh's index. */
int gltf_add_tree_mesh(Gltf *gltf, const char *name, const TreeMesh *mesh,
                       const GltfTreeMaterials *materials);
