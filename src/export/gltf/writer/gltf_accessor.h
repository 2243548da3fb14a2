/* Arrays of numbers in a glTF file. Each function returns the new accessor's index. */
#pragma once

#include "export/gltf/writer/gltf.h"

typedef enum GltfFormat {
    GLTF_POSITIONS, /* three floats, whose bounds are recorded */
    GLTF_FLOAT_2,
    GLTF_FLOAT_3,
    GLTF_FLOAT_4,
    GLTF_UNIT_SHORT_2, /* two uint16_t, read as 0 to 1 */
    GLTF_UNIT_SHORT_4,
    GLTF_UNIT_BYTE_4, /* four uint8_t, read as 0 to 1 */
} GltfFormat;

/* Copies a field out of `count` structs, one or more, that lie `stride` bytes apart. */
int gltf_add_attribute(Gltf *gltf, GltfFormat format, const void *first, size_t stride,
                       size_t count);

/* They take 16 bits each where the vertices are few enough, and 32 bits otherwise. */
int gltf_add_indices(Gltf *gltf, const uint32_t *indices, size_t count, size_t vertex_count);
