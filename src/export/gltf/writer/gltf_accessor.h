/* Arrays of numbers in a glTF file. Each function returns an accessor's index. An array that the
 * file already has is not stored again. */
#pragma once

#include "export/gltf/writer/gltf.h"

/* What the caller has. A compressed file rounds floats to a thousandth or finer. */
typedef enum GltfFormat {
    GLTF_POSITIONS, /* three floats, whose bounds are recorded */
    GLTF_NORMALS,   /* three floats of unit length, which a quantised file stores as bytes */
    GLTF_TANGENTS,  /* the same, and a sign */
    GLTF_ROTATIONS, /* four floats of unit length, stored as shorts; not for vertices */
    GLTF_FLOAT_2,
    GLTF_FLOAT_3,
    GLTF_UNIT_SHORT_2, /* two uint16_t, read as 0 to 1 */
    GLTF_UNIT_SHORT_4,
    GLTF_UNIT_BYTE_2, /* two uint8_t, read as 0 to 1; not for vertices */
    GLTF_UNIT_BYTE_4,
} GltfFormat;

/* Copies a field out of `count` vertices, one or more, that lie `stride` bytes apart. */
int gltf_add_attribute(Gltf *gltf, GltfFormat format, const void *first, size_t stride,
                       size_t count);

/* Where an array lies, so that parts of it can be named. */
typedef struct GltfTable {
    int accessor, view;
    GltfFormat format;
} GltfTable;

/* The same as gltf_add_attribute() for what is not vertices. It is always stored anew. */
GltfTable gltf_add_table(Gltf *gltf, GltfFormat format, const void *first, size_t stride,
                         size_t count);

/* Some rows of a table, which takes no more bytes. */
int gltf_add_rows(Gltf *gltf, const GltfTable *table, size_t first, size_t count);

/* They take 16 bits each where the vertices are few enough, and 32 bits otherwise. */
int gltf_add_indices(Gltf *gltf, const uint32_t *indices, size_t count, size_t vertex_count);
