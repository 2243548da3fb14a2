/* Accessors as floats, by section 3.6.2 of the glTF 2.0 specification. */
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"
#include "platform/assimp/gltf_edit.h"

typedef struct Component {
    size_t code, size;
    bool is_signed;
    double most; /* which stands for 1, if the accessor is normalized */
} Component;

static const Component components[] = {
    {5120, 1, true, INT8_MAX},    {5121, 1, false, UINT8_MAX},  {5122, 2, true, INT16_MAX},
    {5123, 2, false, UINT16_MAX}, {5125, 4, false, UINT32_MAX}, {GLTF_FLOAT, 4, false, 1},
};

/* Elements in a view. */
typedef struct Run {
    const uint8_t *bytes; /* NULL after a failure */
    size_t stride, width;
    const Component *component;
} Run;

/* `object` has the view and the offset, and `typed` the type of component. */
static Run find_run(GltfEdit *edit, const Json *object, const Json *typed, size_t count,
                    size_t width) {
    Run run = {.width = width};
    for (size_t i = 0; i < COUNT_OF(components); i++) {
        if (components[i].code == gltf_size(typed, "componentType", 0)) {
            run.component = &components[i];
        }
    }
    const Json *view = gltf_item(edit, &edit->views, json_find(object, "bufferView"));
    const weald_file bytes = gltf_view_bytes(edit, view);
    const size_t size = run.component ? width * run.component->size : 0;
    const size_t offset = gltf_size(object, "byteOffset", 0);
    run.stride = MAX(gltf_size(view, "byteStride", 0), size);
    if (edit->failed || size == 0 || count == 0 ||
        offset + (count - 1) * run.stride + size > bytes.size) {
        gltf_edit_fail(edit, "one of the model's accessors is damaged, or runs past its view");
        return run;
    }
    run.bytes = (const uint8_t *)bytes.bytes + offset;
    return run;
}

static double read_number(const Run *run, size_t element, size_t index) {
    const Component *component = run->component;
    const uint8_t *at = run->bytes + element * run->stride + index * component->size;
    if (component->code == GLTF_FLOAT) {
        float number;
        memcpy(&number, at, sizeof number);
        return number;
    }
    uint32_t bits = 0;
    memcpy(&bits, at, component->size); /* both are little-endian */
    const bool is_negative = component->is_signed && bits > component->most;
    return is_negative ? bits - 2 * (component->most + 1) : bits;
}

static void read_element(const Run *run, size_t element, bool is_normalized, float *floats) {
    for (size_t i = 0; i < run->width; i++) {
        const double number = read_number(run, element, i);
        floats[i] = (float)(is_normalized ? MAX(number / run->component->most, -1.0) : number);
    }
}

static bool is_normalized(const Json *accessor) {
    const Json *flag = json_find(accessor, "normalized");
    return flag && flag->type == JSON_BOOL && flag->truth;
}

static void apply_sparse(GltfEdit *edit, const Json *accessor, float *floats, size_t count,
                         size_t width) {
    const Json *sparse = json_find(accessor, "sparse");
    const Json *listed = json_find(sparse, "indices");
    const size_t changes = gltf_size(sparse, "count", 0);
    const Run indices = find_run(edit, listed, listed, changes, 1);
    const Run values = find_run(edit, json_find(sparse, "values"), accessor, changes, width);
    for (size_t i = 0; indices.bytes && values.bytes && i < changes; i++) {
        const double index = read_number(&indices, i, 0);
        if (index >= 0 && index < (double)count) {
            read_element(&values, i, is_normalized(accessor), floats + (size_t)index * width);
        }
    }
}

float *gltf_read_floats(GltfEdit *edit, const Json *accessor, size_t *count, size_t *width) {
    static const char *const types[] = {"SCALAR", "VEC2", "VEC3", "VEC4", NULL};
    if (edit->failed) {
        return NULL;
    }
    /* model_check() has seen that it has a type, and a count within the limits. */
    *count = gltf_size(accessor, "count", 0);
    *width = (size_t)text_find(types, json_find(accessor, "type")->text) + 1;
    float *floats =
        *count < INT32_MAX ? allocate(*count * *width, sizeof *floats, edit->error) : NULL;
    if (!floats) {
        gltf_edit_fail(edit, "there is no room for one of the model's accessors");
        return NULL;
    }
    if (json_find(accessor, "bufferView")) {
        const Run run = find_run(edit, accessor, accessor, *count, *width);
        const bool scales = is_normalized(accessor);
        for (size_t i = 0; run.bytes && i < *count; i++) {
            read_element(&run, i, scales, floats + i * *width);
        }
    }
    if (json_find(accessor, "sparse")) {
        apply_sparse(edit, accessor, floats, *count, *width);
    }
    if (edit->failed) {
        free(floats);
        return NULL;
    }
    return floats;
}

void gltf_write_floats(GltfEdit *edit, Json *accessor, const float *floats, size_t total) {
    static const char *const outdated[] = {"byteOffset", "normalized", "sparse", "min", "max"};
    for (size_t i = 0; i < COUNT_OF(outdated); i++) {
        gltf_remove(accessor, outdated[i]);
    }
    gltf_put_number(edit, accessor, "componentType", GLTF_FLOAT);
    gltf_put_number(edit, accessor, "bufferView", (double)edit->views.index.count);
    gltf_point_view(edit, gltf_append(edit, &edit->views), floats, total * sizeof *floats);
}
