/* All the variants and levels of a layer of props, on the GPU. The variants share their indices
 * and keep their vertices in a texture, so that one call draws them all. */
#pragma once

#include "render/meshes/mesh_set.h"

/* Starts as all zeros. */
typedef struct PropModel {
    Geometry geometry;
    GLuint records;
    IndexRange ranges[PROP_LEVEL_COUNT];
    size_t vertex_count; /* of one variant, over all its levels */
    float span;          /* no anchor is farther from the foot along any axis, m */
} PropModel;

/* Release it whether this succeeds or not. */
bool prop_model_create(PropModel *model, const Layer *layer, weald_error *error);

/* Has `levels` show its levels of detail. `layer` has the props that it was made from. */
bool prop_model_show(const PropModel *model, const Layer *layer,
                     InstancedMesh levels[PROP_LEVEL_COUNT], weald_error *error);

void prop_model_release(PropModel *model);
