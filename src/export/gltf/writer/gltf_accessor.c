#include "export/gltf/writer/gltf_accessor.h"

#include <string.h>

#include "base/vec.h"

enum {
    UNSIGNED_BYTE = 5121,
    UNSIGNED_SHORT = 5123,
    UNSIGNED_INT = 5125,
    FLOAT = 5126,
};

typedef struct Layout {
    const char *type;
    int component;
    size_t size;
} Layout;

static const Layout layouts[] = {
    [GLTF_POSITIONS] = {"VEC3", FLOAT, 3 * sizeof(float)},
    [GLTF_FLOAT_2] = {"VEC2", FLOAT, 2 * sizeof(float)},
    [GLTF_FLOAT_3] = {"VEC3", FLOAT, 3 * sizeof(float)},
    [GLTF_FLOAT_4] = {"VEC4", FLOAT, 4 * sizeof(float)},
    [GLTF_UNIT_SHORT_2] = {"VEC2", UNSIGNED_SHORT, 2 * sizeof(uint16_t)},
    [GLTF_UNIT_SHORT_4] = {"VEC4", UNSIGNED_SHORT, 4 * sizeof(uint16_t)},
    [GLTF_UNIT_BYTE_4] = {"VEC4", UNSIGNED_BYTE, 4},
};

static int begin_accessor(Gltf *gltf, int view, const Layout *layout, size_t count) {
    const int accessor = gltf_begin(gltf, GLTF_ACCESSORS);
    gltf_number(gltf, "bufferView", view);
    gltf_text(gltf, "type", layout->type);
    gltf_number(gltf, "componentType", layout->component);
    gltf_number(gltf, "count", (double)count);
    return accessor;
}

static void write_bounds(Gltf *gltf, const Vec3 *positions, size_t count) {
    Vec3 low = positions[0];
    Vec3 high = positions[0];
    for (size_t i = 1; i < count; i++) {
        low = vec3_min(low, positions[i]);
        high = vec3_max(high, positions[i]);
    }
    gltf_floats(gltf, "min", (const float[]){low.x, low.y, low.z}, 3);
    gltf_floats(gltf, "max", (const float[]){high.x, high.y, high.z}, 3);
}

int gltf_add_attribute(Gltf *gltf, GltfFormat format, const void *first, size_t stride,
                       size_t count) {
    const Layout *layout = &layouts[format];
    int view = 0;
    void *packed = gltf_add_view(gltf, count * layout->size, GLTF_VERTICES, &view);
    for (size_t i = 0; packed && i < count; i++) {
        memcpy((char *)packed + i * layout->size, (const char *)first + i * stride, layout->size);
    }
    const int accessor = begin_accessor(gltf, view, layout, count);
    if (packed && format == GLTF_POSITIONS) {
        write_bounds(gltf, packed, count);
    }
    if (layout->component != FLOAT) {
        gltf_true(gltf, "normalized");
    }
    gltf_end(gltf);
    return accessor;
}

int gltf_add_indices(Gltf *gltf, const uint32_t *indices, size_t count, size_t vertex_count) {
    static const Layout narrow = {"SCALAR", UNSIGNED_SHORT, sizeof(uint16_t)};
    static const Layout wide = {"SCALAR", UNSIGNED_INT, sizeof(uint32_t)};
    /* glTF forbids the greatest value of the type, which restarts a strip in some APIs. */
    const Layout *layout = vertex_count <= UINT16_MAX ? &narrow : &wide;
    int view = 0;
    void *packed = gltf_add_view(gltf, count * layout->size, GLTF_INDICES, &view);
    for (size_t i = 0; packed && i < count; i++) {
        if (layout == &narrow) {
            ((uint16_t *)packed)[i] = (uint16_t)indices[i];
        } else {
            ((uint32_t *)packed)[i] = indices[i];
        }
    }
    const int accessor = begin_accessor(gltf, view, layout, count);
    gltf_end(gltf);
    return accessor;
}
