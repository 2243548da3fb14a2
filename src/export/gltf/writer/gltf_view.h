/* Buffer views: runs of bytes in a glTF file. Each function returns the new view's index. */
#pragma once

#include "export/gltf/writer/gltf.h"

typedef enum GltfTarget {
    GLTF_NO_TARGET = 0,
    GLTF_VERTICES = 34962,
    GLTF_INDICES = 34963,
} GltfTarget;

typedef struct GltfArray {
    void *items;
    size_t count, item_size;
    GltfTarget target;
    bool is_padded;     /* an item is longer than its numbers */
    const char *filter; /* of a compressed file, which the items have been through; or NULL */
} GltfArray;

/* Bytes that are stored as they are, such as an image's. */
int gltf_add_view(Gltf *gltf, const void *bytes, size_t size);

/* Compresses the items if the file does. */
int gltf_add_array_view(Gltf *gltf, const GltfArray *array);

/* The same for triangles, whose indices are stored in `index_size` bytes each: 2 or 4. The view may
 * be an earlier and longer one that begins with them. */
int gltf_add_index_view(Gltf *gltf, const uint32_t *indices, size_t count, size_t index_size);
