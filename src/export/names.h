/* Names for meshes, nodes and files. Where a layer is NULL, it is the grass. */
#pragma once

#include "world/world.h"

typedef struct Name {
    char text[2 * NAME_SIZE + 32]; /* a layer's, with every prefix and suffix */
} Name;

Name name_format(const char *format, ...) PRINTF_LIKE(1);

/* The name itself for number 0, and then NAME_1 and so on. */
Name name_numbered(const char *name, size_t number);

/* The layer's own name, unless an importer, a file system or a spreadsheet would act on that. */
Name name_of_layer(const Layer *layer);

/* The same for a tree or a prop that is exported alone. */
Name name_of_tree(const TreeDef *tree);
Name name_of_prop(const PropDef *prop);

/* For a view's node. */
Name name_of_view(const char *name);

/* And for one of the ground's materials. */
Name name_of_ground_slot(const World *world, int slot);

/* How many meshes a layer has, and the name of one: "LAYER_VARIANT", counted from 0. */
int variant_count(const Layer *layer);
Name name_of_mesh(const Layer *layer, int variant);

/* A layer's meshes, for naming many plants: each is named when it is first met. */
typedef struct MeshNames {
    const Layer *layer;
    Name *names;
} MeshNames;

/* Release it whether this succeeds or not. */
bool mesh_names_start(MeshNames *meshes, const Layer *layer, weald_error *error);
const Name *mesh_names_get(MeshNames *meshes, int variant);
void mesh_names_release(MeshNames *meshes);
