/* A tree's materials and meshes in a glTF file. Meshes may share materials. */
#pragma once

#include "export/gltf_texture.h"
#include "plant/tree.h"
#include "plant/tree_skin.h"

typedef struct TreeMaterials {
    int parts[WEALD_PART_COUNT]; /* indices; only those of the parts that the tree has are set */
    bool bark_has_normal_map;
} TreeMaterials;

/* `tile` says how the bark's pictures are compressed. `owner` ends the materials' names, and may be
 * empty. */
TreeMaterials gltf_add_tree_materials(Gltf *gltf, const Tree *tree, const TreeSkin *skin,
                                      GltfPicture tile, const char *owner);

/* One primitive for each part that has triangles. Returns the mesh's index. */
int gltf_add_tree_mesh(Gltf *gltf, const char *name, const TreeMesh *mesh,
                       const TreeMaterials *materials);
