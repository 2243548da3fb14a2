/* A user's model on the GPU. */
#pragma once

#include "render/frame/frame.h"
#include "world/model_fit.h"

/* As model.vert reads it. */
typedef struct ModelInstance {
    Vec3 foot; /* from the eye */
    float scale;
    float turn[4]; /* a quaternion */
    float bend;    /* see LayerDef */
    float height;  /* m, once it is scaled */
    float random;  /* 0 to 1 */
    float sky;     /* share that the trees leave */
} ModelInstance;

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

/* Shares `model`. Release the mesh whether this succeeds or not. */
bool model_mesh_create(ModelMesh *mesh, Model *model, const ModelFit *fit, weald_error *error);

/* One call for each part. */
void model_mesh_draw(const ModelMesh *mesh, Frame *frame, ViewId view, Batch batch);

void model_mesh_release(ModelMesh *mesh);
