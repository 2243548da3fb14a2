/* Snow on a tree, for stock materials: a thin, white copy of those triangles that hold any, cut out
 * by its vertices' alpha. The tree's own primitives are as they are without it. */
#pragma once

#include "assets/textures/image.h"
#include "assets/tree/tree.h"
#include "export/gltf/writer/gltf_material.h"
#include "export/gltf/writer/gltf_mesh.h"

Material tree_snow_wood_material(void);

/* Its picture is the leaves' own, with the gaps between them bridged. */
Material tree_snow_leaf_material(Gltf *gltf, const Image *leaves);

/* Those of a level and of the snow on it. `depth` is m in the open, and may be 0. */
size_t tree_triangles_with_snow(const TreeMesh *mesh, double depth);

/* As tree_build_within(), but the snow counts toward the budget. */
bool tree_build_with_snow(Tree *tree, const TreeDef *def, size_t triangles, double depth,
                          weald_error *error);

/* Turns a copy of a part's primitive into the snow on it, but for its material. `depth` is m in the
 * open. Returns false if the part holds none, or the file has failed. */
bool tree_snow_add(Gltf *gltf, GltfPrimitive *primitive, const TreePart *part, bool is_leaves,
                   double depth);
