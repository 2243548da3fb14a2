/* A model in each format, with every part that Weald reads itself. */
#include <meshoptimizer.h>
#include <string.h>

#include "formats/image/packed_raster.h"
#include "formats/model/model.h"
#include "seeds.h"

#define GLB_VERSION 2
#define FBX_VERSION 7400
#define PACKED_ROOM 128 /* bytes, for three compressed vertices */

static const char *const texts[] = {
    "v 0 0 0\r\nf 1/1 2 \\\n 3 4\n",
    "v 581500.25 5074500 350\nv 581552 5074552 358 1\nf 1 2 1\n",
    ("; FBX 7.4\nObjects: {\nModel: 1, \"a\" {\n}\nModel: 2, \"b\" {\nVertices: *9 {\n}\n}\n}\n"
     "C: \"OO\",1,0\nC: \"OO\",2,1\n"),
};

/* It has a %s for the buffer's URI, and a %zu for the size of the compressed view. */
#define GLTF_FORMAT                                                                                \
    "{\"asset\": {}, \"extensionsRequired\": [\"KHR_mesh_quantization\"], \"buffers\": [{%s}], "   \
    "\"bufferViews\": [{\"buffer\": 0, \"byteOffset\": 0, \"byteLength\": 24, \"byteStride\": "    \
    "4}, {\"extensions\": {\"EXT_meshopt_compression\": {\"buffer\": 0, \"byteLength\": %zu, "     \
    "\"count\": 3, \"byteStride\": 4, \"mode\": \"ATTRIBUTES\", \"filter\": \"OCTAHEDRAL\"}}}], "  \
    "\"accessors\": [{\"bufferView\": 1, \"count\": 3, \"type\": \"VEC3\", \"componentType\": "    \
    "5120, \"normalized\": true}, {\"bufferView\": 0, \"byteOffset\": 2, \"count\": 3, "           \
    "\"type\": \"VEC2\", \"componentType\": 5121, \"sparse\": {\"count\": 1, \"indices\": "        \
    "{\"bufferView\": 0, \"componentType\": 5121}, \"values\": {\"bufferView\": 0}}}], "           \
    "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0, \"TEXCOORD_0\": 1}}]}], "   \
    "\"nodes\": [{\"children\": [1]}, {\"mesh\": 0, \"extensions\": "                              \
    "{\"EXT_mesh_gpu_instancing\": {\"attributes\": {\"TRANSLATION\": 0, \"SCALE\": 1}}}}], "      \
    "\"skins\": [{\"joints\": [0]}, {\"joints\": [1], \"inverseBindMatrices\": 0}], "              \
    "\"textures\": [{\"extensions\": {\"EXT_texture_webp\": {\"source\": 0}}}]}"

static void append(Bytes *file, const void *bytes, size_t size) {
    weald_error error;
    REQUIRE(bytes_append(file, bytes, size, &error));
}

static void append_u32(Bytes *file, size_t number) {
    append(file, &(uint32_t){(uint32_t)number}, sizeof(uint32_t));
}

static void append_chunk(Bytes *file, const char type[4], const void *bytes, size_t size) {
    append_u32(file, size);
    append(file, type, 4);
    append(file, bytes, size);
}

static void save_gltf(void) {
    static const int8_t vertices[3][4] = {{0, 0, 127}, {9, 0, 127}, {0, -9, 127}};
    uint8_t packed[PACKED_ROOM];
    const size_t size = meshopt_encodeVertexBuffer(packed, sizeof packed, vertices,
                                                   COUNT_OF(vertices), sizeof *vertices);
    REQUIRE(size > 0);
    char json[2 * sizeof GLTF_FORMAT];
    snprintf(json, sizeof json, GLTF_FORMAT, "\"uri\": \"../data/a%20b.bin\"", size);
    save_text("model", json);

    snprintf(json, sizeof json, GLTF_FORMAT, "", size);
    Bytes file = {0};
    append(&file, "glTF", 4);
    append_u32(&file, GLB_VERSION);
    append_u32(&file, 0); /* its length, which is not read */
    append_chunk(&file, "JSON", json, strlen(json));
    append_chunk(&file, "BIN", packed, size);
    save_bytes("model", &file);
}

/* With no records inside it. */
static void append_record(Bytes *file, const char *name, size_t property_count,
                          const char *properties, size_t size) {
    const uint8_t name_length = (uint8_t)strlen(name);
    append_u32(file, file->count + 3 * sizeof(uint32_t) + 1 + name_length + size);
    append_u32(file, property_count);
    append_u32(file, size);
    append(file, &name_length, 1);
    append(file, name, name_length);
    append(file, properties, size);
}

static void save_binary_fbx(void) {
    static const char mark[] = "Kaydara FBX Binary  \0\x1a";
    static const char model[] = "L\1\0\0\0\0\0\0\0S\1\0\0\0a";
    static const char link[] = "L\1\0\0\0\0\0\0\0L\0\0\0\0\0\0\0\0";
    static const char array[] = "f\1\0\0\0\0\0\0\0\4\0\0\0\0\0\0\0";
    Bytes file = {0};
    append(&file, mark, sizeof mark);
    append_u32(&file, FBX_VERSION);
    append_record(&file, "Model", 2, model, sizeof model - 1);
    append_record(&file, "Vertices", 1, array, sizeof array - 1);
    append_record(&file, "C", 2, link, sizeof link - 1);
    save_bytes("model", &file);
}

static void save_packed(size_t image_count) {
    static const weald_model_vertex vertices[] = {
        {.position = {-4, 0, 4}, .normal = {0, 1, 0}},
        {.position = {4, 1, 4}, .normal = {0, 1, 0}},
        {.position = {4, 2, -4}, .normal = {0, 1, 0}},
        {.position = {-4, 0, -4}, .normal = {0, 1, 0}},
    };
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    /* A PNG would lead the fuzzer off into stb_image. */
    const weald_raster pixel = {.width = 1, .height = 1, .channels = 1, .bits = 8};
    Bytes image = {0};
    weald_error error;
    REQUIRE(packed_raster_start(&image, &pixel, SIZE_MAX, &error));
    const weald_model_part part = {.index_count = COUNT_OF(indices),
                                   .image = image_count > 0 ? 0 : WEALD_NO_IMAGE,
                                   .opacity_image = WEALD_NO_IMAGE};
    const weald_model model = {.vertices = vertices,
                               .vertex_count = COUNT_OF(vertices),
                               .indices = indices,
                               .index_count = COUNT_OF(indices),
                               .parts = &part,
                               .part_count = 1,
                               .images = &(weald_file){image.items, image.count, NULL},
                               .image_count = image_count};
    Bytes file = {0};
    REQUIRE(model_pack(&model, &file, &error) &&
            model_pack_origin(&file, dvec3(5e5, 0, 5e6), &error));
    save_bytes("model", &file);
    free(image.items);
}

void save_models(void) {
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        save_text("model", texts[i]);
    }
    save_gltf();
    save_binary_fbx();
    save_packed(0);
    save_packed(1);
}
