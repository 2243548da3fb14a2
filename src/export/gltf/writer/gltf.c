#include "export/gltf/writer/gltf.h"

#include <string.h>

#include "export/gltf/asset/engine.h"
#include "formats/json/number.h"

/* The GLB container. Its numbers are little-endian, as is every machine that Weald runs on. */
#define GLB_MAGIC 0x46546c67u /* "glTF" */
#define GLB_VERSION 2u
#define JSON_CHUNK 0x4e4f534au   /* "JSON" */
#define BINARY_CHUNK 0x004e4942u /* "BIN" */
#define ALIGNMENT 4u

static const char *const list_names[GLTF_LIST_COUNT] = {
    "scenes",   "nodes",  "cameras",   "meshes",      "materials", "textures",
    "samplers", "images", "accessors", "bufferViews", "lights",
};

static const char *const extension_names[GLTF_EXTENSION_COUNT] = {
    [GLTF_SPECULAR] = "KHR_materials_specular",
    [GLTF_DIFFUSE_TRANSMISSION] = "KHR_materials_diffuse_transmission",
    [GLTF_PUNCTUAL_LIGHTS] = "KHR_lights_punctual",
    [GLTF_QUANTIZATION] = "KHR_mesh_quantization",
    [GLTF_MESHOPT] = "EXT_meshopt_compression",
    [GLTF_MSFT_LOD] = "MSFT_lod",
    [GLTF_INSTANCING] = "EXT_mesh_gpu_instancing",
};

void gltf_start(Gltf *gltf, const weald_export_def *def, weald_error *error) {
    *gltf = (Gltf){
        .quantizes = def->compress || engine_traits(def->engine).quantizes,
        .reduces_colors = def->compress,
        .codec = def->compress ? def->mesh_tools : NULL,
        .json = {.sink = &gltf->open_list, .error = error, .is_compact = true},
    };
}

int gltf_recall(const GltfKnownList *known, uint64_t digest) {
    for (size_t i = 0; i < known->count; i++) {
        if (known->items[i].digest == digest) {
            return known->items[i].index;
        }
    }
    return GLTF_NONE;
}

int gltf_remember(Gltf *gltf, GltfKnownList *known, uint64_t digest, int index) {
    const GltfKnown added = {digest, index};
    gltf->json.failed = gltf->json.failed || !ARRAY_PUSH(known, added, gltf->json.error);
    return index;
}

void gltf_begin_in(Gltf *gltf, Bytes *list) {
    gltf->open_list = bytes_sink(list);
    if (list->count > 0) {
        json_write_raw(&gltf->json, ",");
    }
    json_begin_object(&gltf->json);
}

int gltf_begin(Gltf *gltf, GltfList list) {
    gltf_begin_in(gltf, &gltf->lists[list]);
    return gltf->counts[list]++;
}

void gltf_end(Gltf *gltf) {
    json_end_object(&gltf->json);
}

/* A wood has a million numbers, nearly all rounded, which need no search for their digits. */
static void write_number(Gltf *gltf, double number) {
    const int decimals = 4;
    const double steps_per_unit = 1e4;
    const double most_steps = 1e15; /* a double holds every whole number below it */
    const double steps = floor(number * steps_per_unit + 0.5);
    if (fabs(steps) < most_steps && steps / steps_per_unit == number) {
        NumberText rounded;
        *number_put_steps(rounded.text, steps, decimals) = '\0';
        json_write_raw(&gltf->json, rounded.text);
    } else {
        json_write_number(&gltf->json, number);
    }
}

void gltf_number(Gltf *gltf, const char *key, double number) {
    json_write_key(&gltf->json, key);
    write_number(gltf, number);
}

void gltf_text(Gltf *gltf, const char *key, const char *text) {
    json_write_string_member(&gltf->json, key, text);
}

void gltf_boolean(Gltf *gltf, const char *key, bool value) {
    json_write_key(&gltf->json, key);
    json_write_raw(&gltf->json, value ? "true" : "false");
}

void gltf_true(Gltf *gltf, const char *key) {
    gltf_boolean(gltf, key, true);
}

void gltf_begin_array(Gltf *gltf, const char *key) {
    json_write_key(&gltf->json, key);
    json_write_raw(&gltf->json, "[");
}

void gltf_next_element(Gltf *gltf, size_t index) {
    json_write_raw(&gltf->json, index > 0 ? "," : "");
}

void gltf_end_array(Gltf *gltf) {
    json_write_raw(&gltf->json, "]");
}

void gltf_list(Gltf *gltf, const char *key, const Bytes *list) {
    JsonWriter *json = &gltf->json;
    gltf_begin_array(gltf, key);
    if (!json->failed && list->count > 0) {
        json->failed = !json->sink->write(json->sink->user, list->items, list->count, json->error);
    }
    gltf_end_array(gltf);
}

static double round_to(double number, int decimals) {
    double steps = 1.0;
    for (int i = 0; i < decimals; i++) {
        steps *= 10.0;
    }
    return floor(number * steps + 0.5) / steps;
}

void gltf_rounded_number(Gltf *gltf, const char *key, double number, int decimals) {
    gltf_number(gltf, key, round_to(number, decimals));
}

static void write_element(Gltf *gltf, size_t index, double number) {
    gltf_next_element(gltf, index);
    write_number(gltf, number);
}

void gltf_rounded(Gltf *gltf, const char *key, const double *numbers, size_t count, int decimals) {
    gltf_begin_array(gltf, key);
    for (size_t i = 0; i < count; i++) {
        write_element(gltf, i, round_to(numbers[i], decimals));
    }
    gltf_end_array(gltf);
}

void gltf_region(Gltf *gltf, const char *key, weald_region region) {
    const int decimals = 6;
    const double edges[] = {region.x0, region.z0, region.x1, region.z1};
    gltf_rounded(gltf, key, edges, COUNT_OF(edges), decimals);
}

void gltf_vec3(Gltf *gltf, const char *key, Vec3 vector) {
    gltf_floats(gltf, key, (const float[]){vector.x, vector.y, vector.z}, 3);
}

void gltf_floats(Gltf *gltf, const char *key, const float *numbers, size_t count) {
    gltf_begin_array(gltf, key);
    for (size_t i = 0; i < count; i++) {
        write_element(gltf, i, numbers[i]);
    }
    gltf_end_array(gltf);
}

void gltf_integers(Gltf *gltf, const char *key, const int *numbers, size_t count) {
    gltf_begin_array(gltf, key);
    for (size_t i = 0; i < count; i++) {
        write_element(gltf, i, numbers[i]);
    }
    gltf_end_array(gltf);
}

void gltf_object(Gltf *gltf, const char *key) {
    json_write_key(&gltf->json, key);
    json_begin_object(&gltf->json);
}

void gltf_begin_extras(Gltf *gltf) {
    gltf_object(gltf, "extras");
    gltf_object(gltf, "weald");
}

void gltf_end_extras(Gltf *gltf) {
    gltf_end(gltf);
    gltf_end(gltf);
}

void gltf_extension_member(Gltf *gltf, GltfExtension extension) {
    gltf->uses[extension] = true;
    gltf_object(gltf, extension_names[extension]);
}

void gltf_begin_extension(Gltf *gltf, GltfExtension extension) {
    gltf_object(gltf, "extensions");
    gltf_extension_member(gltf, extension);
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

size_t gltf_add_bytes(Gltf *gltf, const void *bytes, size_t size) {
    static const uint8_t padding[ALIGNMENT];
    weald_error *error = gltf->json.error;
    const size_t offset = gltf->binary.count;
    gltf->json.failed = gltf->json.failed || !check_size((uint64_t)offset + aligned(size), error) ||
                        !bytes_append(&gltf->binary, bytes, size, error) ||
                        !bytes_append(&gltf->binary, padding, aligned(size) - size, error);
    return offset;
}

static void write_lists(Gltf *gltf) {
    for (int list = 0; list < GLTF_LIGHTS; list++) {
        if (gltf->counts[list] > 0) {
            gltf_list(gltf, list_names[list], &gltf->lists[list]);
        }
    }
    if (gltf->counts[GLTF_LIGHTS] > 0) {
        gltf_begin_extension(gltf, GLTF_PUNCTUAL_LIGHTS);
        gltf_list(gltf, list_names[GLTF_LIGHTS], &gltf->lists[GLTF_LIGHTS]);
        gltf_end_extension(gltf);
    }
}

/* Lists those in use, from `first` on. glTF forbids an empty array. */
static void write_extensions(Gltf *gltf, const char *key, int first) {
    bool any = false;
    for (int extension = first; extension < GLTF_EXTENSION_COUNT; extension++) {
        if (!gltf->uses[extension]) {
            continue;
        }
        if (!any) {
            json_write_key(&gltf->json, key);
        }
        json_write_raw(&gltf->json, any ? "," : "[");
        json_write_string(&gltf->json, extension_names[extension]);
        any = true;
    }
    json_write_raw(&gltf->json, any ? "]" : "");
}

/* Compressed arrays are decoded into a second buffer, of which the file holds nothing. */
static void write_buffers(Gltf *gltf) {
    gltf_begin_array(gltf, "buffers");
    json_begin_object(&gltf->json);
    gltf_number(gltf, "byteLength", (double)gltf->binary.count);
    gltf_end(gltf);
    if (gltf->decoded_size > 0) {
        gltf_next_element(gltf, 1);
        json_begin_object(&gltf->json);
        gltf_number(gltf, "byteLength", (double)gltf->decoded_size);
        gltf_begin_extension(gltf, GLTF_MESHOPT);
        gltf_true(gltf, "fallback");
        gltf_end_extension(gltf);
        gltf_end(gltf);
    }
    gltf_end_array(gltf);
}

static bool write_json(Gltf *gltf, Bytes *text) {
    gltf->open_list = bytes_sink(text);
    json_begin_object(&gltf->json);
    gltf_object(gltf, "asset");
    gltf_text(gltf, "version", "2.0");
    gltf_text(gltf, "generator", "Weald " WEALD_VERSION);
    gltf_end(gltf);
    gltf_number(gltf, "scene", 0);
    write_lists(gltf);
    if (gltf->binary.count > 0) {
        write_buffers(gltf);
    }
    write_extensions(gltf, "extensionsUsed", 0);
    write_extensions(gltf, "extensionsRequired", GLTF_INSTANCING);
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
    free(gltf->accessors.items);
    free(gltf->index_runs.items);
}
