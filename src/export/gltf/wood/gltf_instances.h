/* Where one variant's plants stand, as arrays in a glTF file, sorted by square tiles of ground. */
#pragma once

#include "export/gltf/writer/gltf_accessor.h"
#include "export/gltf/writer/gltf_node.h"

typedef struct Instances {
    /* The caller sets these. There is a plant or more, all of one variant. */
    const Plant *plants;
    size_t count;
    double tile_size; /* m */
    bool are_batched; /* otherwise each has a node, and only their traits are arrays */

    GltfTable translations, rotations, scales, traits;
} Instances;

/* The side of a tile, m. Where each tile is a batch, a large region has larger ones. */
double instances_tile_size(weald_region region, bool are_batches);

/* By variant, and then by tile. */
bool instances_sort(PlantList *plants, double tile_size, weald_error *error);

/* Adds the arrays. `layer` is NULL for grass. */
void instances_add(Instances *instances, Gltf *gltf, const World *world, const Layer *layer);

/* How many plants, from `first` on, share its tile. */
size_t instances_in_tile(const Instances *instances, size_t first);

/* The placement of a node that shows all of those. */
Placement instances_add_batch(const Instances *instances, Gltf *gltf, size_t first);

/* The member "instances" of the open object. */
void instances_write(const Instances *instances, Gltf *gltf);
