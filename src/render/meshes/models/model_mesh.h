/* A user's model on the GPU. */
#pragma once

#include "render/meshes/mesh_set.h"
#include "world/model_fit.h"

typedef struct PartTexture {
    GLuint name;
    float cutoff;  /* 0 where nothing is cut out */
    bool borrowed; /* from an earlier part */
} PartTexture;

/* Starts as all zeros. */
typedef struct ModelMesh {
    Model *model;
    Geometry geometry;
    PartTexture *textures; /* one for each part */
} ModelMesh;

typedef struct ModelPose {
    const ModelFit *fit;
    float pliancy; /* see MeshMaterial */
} ModelPose;

/* Shares `model`, and has `instanced` show it. Release the mesh whether this succeeds or not. */
bool model_mesh_create(ModelMesh *mesh, Model *model, ModelPose pose, const Quality *quality,
                       InstancedMesh *instanced, weald_error *error);

void model_mesh_release(ModelMesh *mesh);
