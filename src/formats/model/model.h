/* A user's model, as a setting holds it: triangles in the model's own space, with every node's
 * transform applied. It never changes, so copies of a def share it. */
#pragma once

#include "base/vec.h"
#include "formats/image/bitmap.h"

#define MODEL_MEDIA_TYPE "application/x-weald-model"

typedef struct Model {
    const weald_model_vertex *vertices;
    size_t vertex_count;
    const uint32_t *indices; /* counter-clockwise triangles; there is at least one */
    size_t index_count;
    const weald_model_part *parts; /* one after another, they cover the indices */
    size_t part_count;
    Bitmap *images[WEALD_MAX_MODEL_PARTS];
    size_t image_count;
    Vec3 low, high; /* the corners of the box around its triangles */
    DVec3 origin;   /* where (0, 0, 0) lay in its own file, if it has been moved */
    Bytes file;     /* its packed form, which the arrays point into */
    atomic_size_t owners;
} Model;

/* The packed form is little-endian, and holds one after another:
 *
 *     "WEALDMDL", then as uint32 its version and the counts of parts, vertices, indices and images
 *     the parts, the vertices and the indices, laid out as in weald.h
 *     for each image, its size as uint32 and its file
 *     if it has been moved, "WEALDORG" and its origin as three doubles */
bool model_is_packed(const Bytes *file);

/* Appends the packed form of the arrays. */
bool model_pack(const weald_model *arrays, Bytes *file, weald_error *error);

/* Moves a model that has just been packed to the origin, if it is far off. `moved` is how far it
 * has been moved already. */
bool model_pack_origin(Bytes *file, DVec3 moved, weald_error *error);

/* Checks and opens a packed model. On success it takes the bytes, leaving *file empty, and takes
 * the memory of its images' pixels off *allowance. */
Model *model_unpack(Bytes *file, size_t *allowance, weald_error *error);

/* A copy of a model that has Z up, with Y up. Its +Y becomes -Z. */
Model *model_stood_up(const Model *model, weald_error *error);

/* Adds an owner, and returns `model`. Both accept NULL. */
Model *model_share(Model *model);
void model_release(Model *model);

static inline Vec3 model_position(const Model *model, uint32_t vertex) {
    const float *xyz = model->vertices[vertex].position;
    return vec3(xyz[0], xyz[1], xyz[2]);
}

/* The middle of the bottom of its box. */
static inline Vec3 model_base(const Model *model) {
    const Vec3 middle = vec3_lerp(model->low, model->high, 0.5f);
    return vec3(middle.x, model->low.y, middle.z);
}
