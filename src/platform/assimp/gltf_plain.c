#include "platform/assimp/gltf_plain.h"

#include <meshoptimizer.h>
#include <stdio.h>
#include <string.h>

#include "formats/model/gltf_file.h"
#include "platform/assimp/gltf_edit.h"

#define PLAIN_NAME "weald-plain.gltf"
#define WIDEST_VERTEX 256 /* bytes, that meshoptimizer takes */
#define MATRIX_FLOATS 16

static bool is_word(const Json *object, const char *key, const char *word) {
    const Json *value = json_find(object, key);
    return value && value->type == JSON_STRING && strcmp(value->text, word) == 0;
}

/* The library asserts what is checked here. */
static bool run_filter(const Json *packing, void *bytes, size_t count, size_t stride) {
    if (is_word(packing, "filter", "OCTAHEDRAL") && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(bytes, count, stride);
    } else if (is_word(packing, "filter", "QUATERNION") && stride == 8) {
        meshopt_decodeFilterQuat(bytes, count, stride);
    } else if (is_word(packing, "filter", "EXPONENTIAL")) {
        meshopt_decodeFilterExp(bytes, count, stride);
    } else {
        return !json_find(packing, "filter") || is_word(packing, "filter", "NONE");
    }
    return true;
}

static bool decode(const Json *packing, weald_file from, void *to, size_t count, size_t stride) {
    if (is_word(packing, "mode", "ATTRIBUTES")) {
        return stride > 0 && stride % 4 == 0 && stride <= WIDEST_VERTEX &&
               meshopt_decodeVertexBuffer(to, count, stride, from.bytes, from.size) == 0 &&
               run_filter(packing, to, count, stride);
    }
    if (stride != 2 && stride != 4) {
        return false;
    }
    if (is_word(packing, "mode", "TRIANGLES")) {
        return count % 3 == 0 &&
               meshopt_decodeIndexBuffer(to, count, stride, from.bytes, from.size) == 0;
    }
    return is_word(packing, "mode", "INDICES") &&
           meshopt_decodeIndexSequence(to, count, stride, from.bytes, from.size) == 0;
}

/* model_check() has bounded the sizes. */
static void decompress_view(GltfEdit *edit, Json *view) {
    const Json *packing = gltf_extension(view, GLTF_MESHOPT);
    const weald_file packed = packing ? gltf_view_bytes(edit, packing) : (weald_file){0};
    if (!packed.bytes) {
        return;
    }
    const size_t count = gltf_size(packing, "count", 0);
    const size_t stride = gltf_size(packing, "byteStride", 0);
    void *bytes = allocate(count, stride, edit->error);
    edit->failed = !bytes;
    if (bytes && decode(packing, packed, bytes, count, stride)) {
        gltf_point_view(edit, view, bytes, count * stride);
        gltf_remove(view, "extensions");
    } else {
        gltf_edit_fail(edit, "the model's meshopt data is damaged");
    }
    free(bytes);
}

/* An accessor with no view is Draco's, which Assimp decodes. */
static void dequantize(GltfEdit *edit, const Json *attribute) {
    Json *accessor = gltf_item(edit, &edit->accessors, attribute);
    const bool is_index = strncmp(attribute->key, "JOINTS_", strlen("JOINTS_")) == 0;
    if (is_index || !json_find(accessor, "bufferView") ||
        gltf_size(accessor, "componentType", 0) == GLTF_FLOAT) {
        return;
    }
    size_t count = 0;
    size_t width = 0;
    float *floats = gltf_read_floats(edit, accessor, &count, &width);
    if (floats) {
        gltf_write_floats(edit, accessor, floats, count * width);
    }
    free(floats);
}

static void dequantize_mesh(GltfEdit *edit, Json *mesh) {
    gltf_remove(mesh, "weights");
    for (Json *primitive = json_first_in(mesh, "primitives"); primitive;
         primitive = primitive->next) {
        gltf_remove(primitive, "targets"); /* they may be quantised too, and are never drawn */
        const Json *attributes = json_find(primitive, "attributes");
        const bool has_keys = attributes && attributes->type == JSON_OBJECT;
        for (const Json *each = has_keys ? attributes->first : NULL; each; each = each->next) {
            dequantize(edit, each);
        }
    }
}

/* Gives each of the new nodes, from `first` on, its part of one attribute. */
static void place_instances(GltfEdit *edit, const Json *attribute, const char *key, size_t first) {
    size_t count = 0;
    size_t width = 0;
    float *floats =
        gltf_read_floats(edit, gltf_item(edit, &edit->accessors, attribute), &count, &width);
    for (size_t i = 0; floats && !edit->failed && i < count; i++) {
        if (first + i == edit->nodes.index.count) {
            gltf_append(edit, &edit->nodes);
        }
        Json *node = edit->failed ? NULL : edit->nodes.index.items[first + i];
        Json *vector = gltf_put(edit, node, key, JSON_ARRAY);
        for (size_t axis = width; axis > 0; axis--) {
            gltf_put_number(edit, vector, NULL, floats[i * width + axis - 1]);
        }
    }
    free(floats);
}

/* Each instance becomes a child of the node. */
static void expand_instances(GltfEdit *edit, Json *node) {
    static const char *const keys[][2] = {
        {"TRANSLATION", "translation"}, {"ROTATION", "rotation"}, {"SCALE", "scale"}};
    const Json *attributes = json_find(gltf_extension(node, GLTF_INSTANCING), "attributes");
    const size_t first = edit->nodes.index.count;
    for (size_t i = 0; json_find(node, "mesh") && i < COUNT_OF(keys); i++) {
        const Json *attribute = json_find(attributes, keys[i][0]);
        if (attribute) {
            place_instances(edit, attribute, keys[i][1], first);
        }
    }
    if (edit->nodes.index.count == first) {
        return;
    }
    const size_t mesh = gltf_size(node, "mesh", 0);
    Json *children = json_find(node, "children");
    children = children ? children : gltf_put(edit, node, "children", JSON_ARRAY);
    for (size_t end = edit->nodes.index.count; end > first; end--) {
        gltf_put_number(edit, edit->nodes.index.items[end - 1], "mesh", (double)mesh);
        gltf_put_number(edit, children, NULL, (double)(end - 1));
    }
    gltf_remove(node, "mesh");
}

/* glTF lets a skin leave them out, but Assimp does not. */
static void add_identity_matrices(GltfEdit *edit, Json *skin) {
    const size_t count = json_count(json_find(skin, "joints"));
    float *floats = allocate(count * MATRIX_FLOATS, sizeof *floats, edit->error);
    edit->failed = edit->failed || !floats;
    for (size_t i = 0; floats && i < count * MATRIX_FLOATS; i++) {
        floats[i] = i % MATRIX_FLOATS % 5 == 0 ? 1.0f : 0.0f;
    }
    gltf_put_number(edit, skin, "inverseBindMatrices", (double)edit->accessors.index.count);
    Json *accessor = gltf_append(edit, &edit->accessors);
    gltf_put_text(edit, accessor, "type", "MAT4");
    gltf_put_number(edit, accessor, "count", (double)count);
    gltf_write_floats(edit, accessor, floats, count * MATRIX_FLOATS);
    free(floats);
}

/* Assimp ties a bone to its node by name, which glTF lets several nodes share. */
static void prepare_skin(GltfEdit *edit, Json *skin) {
    const Json *first = json_first_in(skin, "joints");
    for (const Json *joint = first; joint; joint = joint->next) {
        Json *node = gltf_item(edit, &edit->nodes, joint);
        char name[32];
        snprintf(name, sizeof name, "weald joint %.0f", node ? joint->number : 0.0);
        gltf_put_text(edit, node, "name", name);
    }
    const Json *matrices = json_find(skin, "inverseBindMatrices");
    if (!first) {
        gltf_edit_fail(edit, "one of the model's skins has no joints");
    } else if (!matrices) {
        add_identity_matrices(edit, skin);
    } else if (gltf_size(gltf_item(edit, &edit->accessors, matrices), "count", 0) <
               json_count(json_find(skin, "joints"))) {
        gltf_edit_fail(edit, "one of the model's skins has fewer matrices than joints");
    }
}

/* A PNG or a JPEG beside it needs no converting, and so is kept. */
static void choose_webp(GltfEdit *edit, Json *texture) {
    const Json *webp = gltf_extension(texture, GLTF_WEBP);
    if (webp && !json_find(texture, "source")) {
        gltf_put_number(edit, texture, "source", (double)gltf_size(webp, "source", INT32_MAX));
    }
}

/* Of those that are there before it starts. */
static void edit_each(GltfEdit *edit, const char *list, void (*change)(GltfEdit *, Json *)) {
    Json *item = json_first_in(edit->document.values, list);
    for (size_t left = item ? json_count(json_find(edit->document.values, list)) : 0;
         left > 0 && !edit->failed; left--) {
        change(edit, item);
        item = item->next;
    }
}

static bool needs_rewriting(const Json *root) {
    bool needs = json_first_in(root, "skins") != NULL;
    static const char *const lists[] = {"extensionsUsed", "extensionsRequired"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const Json *name = json_first_in(root, lists[i]); name; name = name->next) {
            needs |= name->type == JSON_STRING && gltf_changes_layout(name->text);
        }
    }
    return needs;
}

bool gltf_make_plain(ImportFiles *files, weald_error *error) {
    GltfEdit edit;
    bool done = gltf_edit_open(&edit, files, error);
    if (done && needs_rewriting(edit.document.values)) {
        gltf_remove(edit.document.values, "animations");
        edit_each(&edit, "bufferViews", decompress_view);
        edit_each(&edit, "meshes", dequantize_mesh);
        edit_each(&edit, "nodes", expand_instances);
        edit_each(&edit, "skins", prepare_skin);
        edit_each(&edit, "textures", choose_webp);
        done = gltf_edit_finish(&edit, PLAIN_NAME) &&
               import_files_read(files, PLAIN_NAME, &files->model, error);
        files->model_name = PLAIN_NAME;
    }
    gltf_edit_release(&edit);
    return done;
}
