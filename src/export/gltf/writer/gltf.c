#include "export/gltf/writer/gltf.h"

#include <string.h>

/* The GLB container. Its numbers are little-endian, as is every machine that Weald runs on. */
#define GLB_MAGIC 0x46546c67u /* "glTF" */
#define GLB_VERSION 2u
#define JSON_CHUNK 0x4e4f534au   /* "JSON" */
#define BINARY_CHUNK 0x004e4942u /* "BIN" */
#define ALIGNMENT 4u

static const char *const list_names[GLTF_LIST_COUNT] = {
    "scenes",   "nodes",  "meshes",    "materials",   "textures",
    "samplers", "images", "accessors", "bufferViews",
};

static const char *const extension_names[GLTF_EXTENSION_COUNT] = {
    [GLTF_SPECULAR] = "KHR_materials_specular",
    [GLTF_MSFT_LOD] = "MSFT_lod",
    [GLTF_INSTANCING] = "EXT_mesh_gpu_instancing",
};

void gltf_start(Gltf *gltf, weald_error *error) {
    *gltf = (Gltf){.json = {.sink = &gltf->open_list, .error = error}};
}

int gltf_begin(Gltf *gltf, GltfList list) {
    gltf->open_list = bytes_sink(&gltf->lists[list]);
    if (gltf->counts[list] > 0) {
        json_write_raw(&gltf->json, ",");
    }
    json_begin_object(&gltf->json);
    return gltf->counts[list]++;
}

void gltf_end(Gltf *gltf) {
    json_end_object(&gltf->json);
}

void gltf_number(Gltf *gltf, const char *key, double number) {
    json_write_number_member(&gltf->json, key, number);
}

void gltf_text(Gltf *gltf, const char *key, const char *text) {
    json_write_string_member(&gltf->json, key, text);
}

void gltf_true(Gltf *gltf, const char *key) {
    json_write_key(&gltf->json, key);
    json_write_raw(&gltf->json, "true");
}

void gltf_floats(Gltf *gltf, const char *key, const float *numbers, size_t count) {
    json_write_key(&gltf->json, key);
    json_write_raw(&gltf->json, "[");
    for (size_t i = 0; i < count; i++) {
        json_write_raw(&gltf->json, i > 0 ? "," : "");
        json_write_number(&gltf->json, numbers[i]);
    }
    json_write_raw(&gltf->json, "]");
}

void gltf_integers(Gltf *gltf, const char *key, const int *numbers, size_t count) {
    json_write_key(&gltf->json, key);
    json_write_raw(&gltf->json, "[");
    for (size_t i = 0; i < count; i++) {
        json_write_raw(&gltf->json, i > 0 ? "," : "");
        json_write_number(&gltf->json, numbers[i]);
    }
    json_write_raw(&gltf->json, "]");
}

void gltf_object(Gltf *gltf, const char *key) {
    json_write_key(&gltf->json, key);
    json_begin_object(&gltf->json);
}

void gltf_begin_extension(Gltf *gltf, GltfExtension extension) {
    gltf->uses[extension] = true;
    gltf_object(gltf, "extensions");
    gltf_object(gltf, extension_names[extension]);
}

void gltf_end_extension(Gltf *gltf) {
    gltf_end(gltf);
    gltf_end(gltf);
}

void *gltf_allocate(Gltf *gltf, size_t count, size_t size) {
    void *memory = gltf->json.failed ? NULL : allocate(count, size, gltf->json.error);
    gltf->json.failed = !memory;
    return memory;
}

static size_t aligned(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static bool check_size(uint64_t size, weald_error *error) {
    return size <= UINT32_MAX ||
           FAIL(error, "the file would pass the 4 GB that a GLB can hold; export one layer at a "
                       "time, or lower the texture size or the triangles");
}

void *gltf_add_view(Gltf *gltf, size_t size, GltfTarget target, int *view) {
    const size_t offset = gltf->binary.count;
    *view = gltf_begin(gltf, GLTF_BUFFER_VIEWS);
    gltf_number(gltf, "buffer", 0);
    gltf_number(gltf, "byteOffset", (double)offset);
    gltf_number(gltf, "byteLength", (double)size);
    if (target != GLTF_NO_TARGET) {
        gltf_number(gltf, "target", target);
    }
    gltf_end(gltf);

    if (gltf->json.failed || !check_size((uint64_t)offset + aligned(size), gltf->json.error) ||
        !ARRAY_RESERVE(&gltf->binary, offset + aligned(size), gltf->json.error)) {
        gltf->json.failed = true;
        return NULL;
    }
    gltf->binary.count += aligned(size);
    return memset(gltf->binary.items + offset, 0, aligned(size));
}

static void write_list(Gltf *gltf, Bytes *text, GltfList list) {
    json_write_key(&gltf->json, list_names[list]);
    json_write_raw(&gltf->json, "[");
    const Bytes *entries = &gltf->lists[list];
    if (!gltf->json.failed &&
        !bytes_append(text, entries->items, entries->count, gltf->json.error)) {
        gltf->json.failed = true;
    }
    json_write_raw(&gltf->json, "]");
}

static void write_extensions_used(Gltf *gltf) {
    bool any = false;
    for (int extension = 0; extension < GLTF_EXTENSION_COUNT; extension++) {
        if (!gltf->uses[extension]) {
            continue;
        }
        if (!any) {
            json_write_key(&gltf->json, "extensionsUsed");
        }
        json_write_raw(&gltf->json, any ? "," : "[");
        json_write_string(&gltf->json, extension_names[extension]);
        any = true;
    }
    json_write_raw(&gltf->json, any ? "]" : "");
    if (gltf->uses[GLTF_INSTANCING]) {
        json_write_key(&gltf->json, "extensionsRequired");
        json_write_raw(&gltf->json, "[");
        json_write_string(&gltf->json, extension_names[GLTF_INSTANCING]);
        json_write_raw(&gltf->json, "]");
    }
}

static void write_buffer(Gltf *gltf) {
    json_write_key(&gltf->json, "buffers");
    json_write_raw(&gltf->json, "[");
    json_begin_object(&gltf->json);
    gltf_number(gltf, "byteLength", (double)gltf->binary.count);
    gltf_end(gltf);
    json_write_raw(&gltf->json, "]");
}

static bool write_json(Gltf *gltf, Bytes *text) {
    gltf->open_list = bytes_sink(text);
    json_begin_object(&gltf->json);
    gltf_object(gltf, "asset");
    gltf_text(gltf, "version", "2.0");
    gltf_text(gltf, "generator", "Weald " WEALD_VERSION);
    gltf_end(gltf);
    write_extensions_used(gltf);
    gltf_number(gltf, "scene", 0);
    for (int list = 0; list < GLTF_LIST_COUNT; list++) {
        if (gltf->counts[list] > 0) {
            write_list(gltf, text, (GltfList)list);
        }
    }
    if (gltf->binary.count > 0) {
        write_buffer(gltf);
    }
    gltf_end(gltf);
    while (!gltf->json.failed && text->count % ALIGNMENT != 0) {
        json_write_raw(&gltf->json, " ");
    }
    return !gltf->json.failed;
}

static bool write_chunk(const weald_sink *sink, uint32_t type, const Bytes *chunk,
                        weald_error *error) {
    const uint32_t header[] = {(uint32_t)chunk->count, type};
    return sink->write(sink->user, header, sizeof header, error) &&
           sink->write(sink->user, chunk->items, chunk->count, error);
}

static bool write_container(const weald_sink *sink, const Bytes *text, const Bytes *binary,
                            size_t *bytes, weald_error *error) {
    const uint64_t chunks = binary->count > 0 ? 2 : 1;
    const uint64_t headers = (3 + 2 * chunks) * sizeof(uint32_t); /* the file's, and each chunk's */
    const uint64_t size = headers + text->count + binary->count;
    if (!check_size(size, error)) {
        return false;
    }
    *bytes = (size_t)size;
    const uint32_t header[] = {GLB_MAGIC, GLB_VERSION, (uint32_t)size};
    return sink->write(sink->user, header, sizeof header, error) &&
           write_chunk(sink, JSON_CHUNK, text, error) &&
           (binary->count == 0 || write_chunk(sink, BINARY_CHUNK, binary, error));
}

bool gltf_write(Gltf *gltf, const weald_sink *sink, size_t *bytes) {
    Bytes text = {0};
    const bool written = write_json(gltf, &text) &&
                         write_container(sink, &text, &gltf->binary, bytes, gltf->json.error);
    free(text.items);
    return written;
}

void gltf_release(Gltf *gltf) {
    for (int list = 0; list < GLTF_LIST_COUNT; list++) {
        free(gltf->lists[list].items);
    }
    free(gltf->binary.items);
    free(gltf->textures.items);
}
