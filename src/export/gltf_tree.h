/* A tree's materials, meshes and nodes in a glTF file. Meshes may share materials, and nodes may
 * share a mesh. */
#pragma once

#include "export/gltf.h"
#include "plant/tree.h"
#include "plant/tree_skin.h"

typedef struct TreeMaterials {
    int parts[WEALD_PART_COUNT]; /* indices; only those of the parts that the tree has are set */
    bool bark_has_normal_map;
} TreeMaterials;

TreeMaterials gltf_add_tree_materials(Gltf *gltf, const Tree *tree, const TreeSkin *skin);

/* One primitive for each part that has triangles. Returns the mesh's index. */
int gltf_add_tree_mesh(Gltf *gltf, const char *name, const TreeMesh *mesh,
                       const TreeMaterials *materials);

/* A node at the origin, with the tree's collider in its extras. Returns its index. */
int gltf_add_tree_node(Gltf *gltf, const char *name, int mesh, const Tree *tree);
