/* A model's arrays, while they are being filled from Assimp's scene. */
#pragma once

#include <assimp/scene.h>

#include "base/vec.h"
#include "platform/assimp/files.h"

/* A node, where its parents put it. */
typedef struct Joint {
    const char *name;
    struct aiMatrix4x4 placing;
} Joint;

typedef struct Draft {
    const struct aiScene *scene;
    weald_model_format format;
    ImportFiles *files;
    struct aiMatrix4x4 axes; /* from the file's own axes and unit to Weald's */
    DVec3 origin;            /* taken from each vertex before it becomes floats */
    ARRAY_OF(Joint) joints;  /* by name; empty until a skin needs them */
    ARRAY_OF(weald_model_vertex) vertices;
    ARRAY_OF(uint32_t) indices;
    ARRAY_OF(weald_model_part) parts;
    ARRAY_OF(weald_file) images;
} Draft;

/* How a material finds its place in its image: each row times (u, v, 1), with v running down. */
typedef struct UvMap {
    unsigned channel;
    float rows[2][3];
} UvMap;

/* material.c: fills all of the part but its indices, and adds its images to the draft. */
bool draft_read_material(Draft *draft, const struct aiMaterial *material, weald_model_part *part,
                         UvMap *map, weald_error *error);

/* mesh.c: widens a box to hold a mesh, as a node places it. */
void draft_bound_mesh(const struct aiMesh *mesh, const struct aiMatrix4x4 *placing, DVec3 *low,
                      DVec3 *high);

/* mesh.c: appends a mesh's vertices and triangles, as a node places them. */
bool draft_add_mesh(Draft *draft, const struct aiMesh *mesh, const struct aiMatrix4x4 *placing,
                    const UvMap *map, weald_error *error);

/* skin.c: the matrix that places each vertex of a mesh with bones, to free. NULL
 * after a failure. */
struct aiMatrix4x4 *draft_pose_skin(Draft *draft, const struct aiMesh *mesh,
                                    const struct aiMatrix4x4 *unweighted, weald_error *error);
