/* The nodes of a glTF file, which put meshes in their places. */
#pragma once

#include "base/quat.h"
#include "export/gltf/writer/gltf.h"
#include "export/names.h"
#include "world/placement/scatter.h"

typedef struct Placement {
    size_t number; /* among those that show the same mesh */
    DVec3 translation;
    Quat rotation;
    double scale;
    bool is_batch;
    int translations, rotations, scales; /* a batch's accessors */
} Placement;

#define PLACEMENT_AT_ORIGIN ((Placement){.rotation = {.w = 1.0}, .scale = 1.0})

Placement placement_of_plant(const Plant *plant);

/* Each returns the node's index. The first leaves it open for more members. `mesh` may be
 * GLTF_NONE. */
int gltf_begin_node(Gltf *gltf, Name name, int mesh, const Placement *placement);
int gltf_add_node(Gltf *gltf, Name name, int mesh, const Placement *placement);

typedef ARRAY_OF(int) NodeList;

void gltf_list_node(Gltf *gltf, NodeList *nodes, int node);

/* Gathers `children`, if there are any, under a new node in `nodes`, and releases their list. */
void gltf_add_group(Gltf *gltf, const char *name, NodeList *children, NodeList *nodes);

/* Each adds the file's one scene, and releases the list. The first leaves it open. */
void gltf_begin_scene(Gltf *gltf, NodeList *nodes);
void gltf_add_scene(Gltf *gltf, NodeList *nodes);
