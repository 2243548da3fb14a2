/* Where one variant's plants stand, as arrays in a glTF file, sorted by square tiles of ground. */
#pragma once

#include "export/gltf/writer/gltf_accessor.h"
#include "export/gltf/writer/gltf_node.h"

#define INSTANCE_TILE_SIZE 64.0 /* m */

typedef struct Instances {
    /* The caller sets these. There is a plant or more, all of one variant. */
    const Plant *plants;
    size_t count;

    GltfTable translations, rotations, scales, traits;
} Instances;

/* By variant, and then by tile. */
void instances_sort(PlantList *plants);

/* Adds the arrays. `layer` is NULL for grass. */
void instances_add(Instances *instances, Gltf *gltf, const World *world, const Layer *layer);

/* How many plants, from `first` on, share its tile. */
size_t instances_in_tile(const Instances *instances, size_t first);

/* The placement of a node that shows all of those. */
Placement instances_add_batch(const Instances *instances, Gltf *gltf, size_t first);

/* The member "instances" of the open object. */
void instances_write(const Instances *instances, Gltf *gltf);
