#include "export/gltf/writer/gltf_accessor.h"

#include <string.h>

#include "base/hash.h"
#include "export/gltf/writer/gltf_view.h"
#include "export/gltf/writer/mesh_filters.h"

enum {
    BYTE = 5120,
    UNSIGNED_BYTE = 5121,
    SHORT = 5122,
    UNSIGNED_SHORT = 5123,
    UNSIGNED_INT = 5125,
    FLOAT = 5126,
};

typedef struct Layout {
    int numbers, component;
    size_t size;
} Layout;

static const Layout layouts[] = {
    [GLTF_POSITIONS] = {3, FLOAT, 3 * sizeof(float)},
    [GLTF_NORMALS] = {3, FLOAT, 3 * sizeof(float)},
    [GLTF_TANGENTS] = {4, FLOAT, 4 * sizeof(float)},
    [GLTF_ROTATIONS] = {4, SHORT, 4 * sizeof(int16_t)},
    [GLTF_FLOAT_2] = {2, FLOAT, 2 * sizeof(float)},
    [GLTF_FLOAT_3] = {3, FLOAT, 3 * sizeof(float)},
    [GLTF_UNIT_SHORT_2] = {2, UNSIGNED_SHORT, 2 * sizeof(uint16_t)},
    [GLTF_UNIT_SHORT_4] = {4, UNSIGNED_SHORT, 4 * sizeof(uint16_t)},
    [GLTF_UNIT_BYTE_2] = {2, UNSIGNED_BYTE, 2},
    [GLTF_UNIT_BYTE_4] = {4, UNSIGNED_BYTE, 4},
};

static Layout stored_layout(const Gltf *gltf, GltfFormat format) {
    if (gltf->quantizes && (format == GLTF_NORMALS || format == GLTF_TANGENTS)) {
        return (Layout){layouts[format].numbers, BYTE, 4}; /* a vertex takes whole words */
    }
    return layouts[format];
}

static int begin_accessor(Gltf *gltf, int view, Layout layout, size_t count) {
    static const char *const types[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4"};
    const int accessor = gltf_begin(gltf, GLTF_ACCESSORS);
    gltf_number(gltf, "bufferView", view);
    gltf_text(gltf, "type", types[layout.numbers]);
    gltf_number(gltf, "componentType", layout.component);
    gltf_number(gltf, "count", (double)count);
    if (layout.component != FLOAT && layout.numbers > 1) {
        gltf_true(gltf, "normalized");
    }
    return accessor;
}

static void store_item(void *stored, const void *item, Layout layout) {
    if (layout.component != BYTE && layout.component != SHORT) {
        memcpy(stored, item, layout.size);
        return;
    }
    for (int i = 0; i < layout.numbers; i++) {
        const double number = clamp(((const float *)item)[i], -1.0, 1.0);
        if (layout.component == BYTE) {
            ((int8_t *)stored)[i] = (int8_t)floor(number * INT8_MAX + 0.5);
        } else {
            ((int16_t *)stored)[i] = (int16_t)floor(number * INT16_MAX + 0.5);
        }
    }
}

static void store_filtered_item(void *stored, const void *item, Layout layout) {
    const float *numbers = item;
    if (layout.component == BYTE) {
        filter_octahedral(stored, numbers, layout.numbers == 4 ? numbers[3] : 0.0f);
    } else if (layout.component == SHORT) {
        filter_quaternion(stored, numbers);
    } else {
        store_item(stored, item, layout);
    }
}

static const char *filter_for(int component) {
    switch (component) {
    case BYTE:
        return "OCTAHEDRAL";
    case SHORT:
        return "QUATERNION";
    case FLOAT:
        return "EXPONENTIAL";
    default:
        return NULL;
    }
}

/* An array as the file stores it. */
typedef struct Packed {
    GltfFormat format;
    GltfArray array; /* its items are NULL after a failure; release them with free() */
    Vec3 low, high;  /* of positions */
} Packed;

static void finish_floats(Packed *packed) {
    const GltfArray *array = &packed->array;
    const size_t count = array->count * array->item_size / sizeof(float);
    const int exponent = array->filter ? filter_round_floats(array->items, count) : 0;
    packed->low = vec3(INFINITY, INFINITY, INFINITY);
    packed->high = vec3(-INFINITY, -INFINITY, -INFINITY);
    for (size_t i = 0; packed->format == GLTF_POSITIONS && i < array->count; i++) {
        packed->low = vec3_min(packed->low, ((const Vec3 *)array->items)[i]);
        packed->high = vec3_max(packed->high, ((const Vec3 *)array->items)[i]);
    }
    if (array->filter) {
        filter_exponential(array->items, count, exponent);
    }
}

static Packed pack(Gltf *gltf, GltfFormat format, const void *first, size_t stride, size_t count) {
    const Layout layout = stored_layout(gltf, format);
    char *items = gltf_allocate(gltf, count, layout.size);
    Packed packed = {.format = format};
    packed.array = (GltfArray){
        .items = items,
        .count = count,
        .item_size = layout.size,
        .is_padded = layout.component == BYTE && layout.numbers == 3,
        .filter = gltf->codec ? filter_for(layout.component) : NULL,
    };
    void (*store)(void *, const void *, Layout) = gltf->codec ? store_filtered_item : store_item;
    for (size_t i = 0; items && i < count; i++) {
        store(items + i * layout.size, (const char *)first + i * stride, layout);
    }
    if (items && layout.component == FLOAT) {
        finish_floats(&packed);
    }
    gltf->uses[GLTF_QUANTIZATION] |= layout.component == BYTE;
    return packed;
}

static GltfTable add_packed(Gltf *gltf, const Packed *packed) {
    const GltfFormat format = packed->format;
    const int view = gltf_add_array_view(gltf, &packed->array);
    const int accessor =
        begin_accessor(gltf, view, stored_layout(gltf, format), packed->array.count);
    if (format == GLTF_POSITIONS) {
        gltf_vec3(gltf, "min", packed->low);
        gltf_vec3(gltf, "max", packed->high);
    }
    gltf_end(gltf);
    return (GltfTable){accessor, view, format};
}

static uint64_t digest_of(int form, const void *bytes, size_t size) {
    return digest_bulk(digest_bytes(DIGEST_START, &form, sizeof form), bytes, size);
}

int gltf_add_attribute(Gltf *gltf, GltfFormat format, const void *first, size_t stride,
                       size_t count) {
    Packed packed = pack(gltf, format, first, stride, count);
    GltfArray *array = &packed.array;
    if (!array->items) {
        return GLTF_NONE;
    }
    array->target = GLTF_VERTICES;
    const uint64_t digest = digest_of((int)format, array->items, count * array->item_size);
    int accessor = gltf_recall(&gltf->accessors, digest);
    if (accessor == GLTF_NONE) {
        accessor =
            gltf_remember(gltf, &gltf->accessors, digest, add_packed(gltf, &packed).accessor);
    }
    free(array->items);
    return accessor;
}

GltfTable gltf_add_table(Gltf *gltf, GltfFormat format, const void *first, size_t stride,
                         size_t count) {
    const Packed packed = pack(gltf, format, first, stride, count);
    const GltfTable table =
        packed.array.items ? add_packed(gltf, &packed) : (GltfTable){GLTF_NONE, GLTF_NONE, format};
    free(packed.array.items);
    return table;
}

int gltf_add_rows(Gltf *gltf, const GltfTable *table, size_t first, size_t count) {
    const Layout layout = stored_layout(gltf, table->format);
    const int accessor = begin_accessor(gltf, table->view, layout, count);
    if (first > 0) {
        gltf_number(gltf, "byteOffset", (double)(first * layout.size));
    }
    gltf_end(gltf);
    return accessor;
}

int gltf_add_indices(Gltf *gltf, const uint32_t *indices, size_t count, size_t vertex_count) {
    static const Layout narrow = {1, UNSIGNED_SHORT, sizeof(uint16_t)};
    static const Layout wide = {1, UNSIGNED_INT, sizeof(uint32_t)};
    /* glTF forbids the greatest value of the type, which restarts a strip in some APIs. */
    const Layout layout = vertex_count <= UINT16_MAX ? narrow : wide;
    const uint64_t digest = digest_of(layout.component, indices, count * sizeof *indices);
    const int known = gltf_recall(&gltf->accessors, digest);
    if (known != GLTF_NONE) {
        return known;
    }
    const int view = gltf_add_index_view(gltf, indices, count, layout.size);
    const int accessor = begin_accessor(gltf, view, layout, count);
    gltf_end(gltf);
    return gltf_remember(gltf, &gltf->accessors, digest, accessor);
}
