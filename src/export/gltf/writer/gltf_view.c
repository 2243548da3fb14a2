/* The compressed form is that of the Khronos extension EXT_meshopt_compression. */
#include "export/gltf/writer/gltf_view.h"

#include <string.h>

/* The first byte of each kind of stream. It holds the one version that the extension allows. */
#define ATTRIBUTES_HEADER 0xa0
#define TRIANGLES_HEADER 0xe1

#define ITEM_ALIGNMENT 4  /* bytes: other items cannot be compressed */
#define BLOCK_ITEMS 256   /* the most that are encoded together */
#define TRIANGLE_BYTES 17 /* the most that one is encoded in */
#define TAIL_BYTES 256    /* more than ends any stream */

static int begin_view(Gltf *gltf, int buffer, size_t offset, const GltfArray *array) {
    const int view = gltf_begin(gltf, GLTF_BUFFER_VIEWS);
    gltf_number(gltf, "buffer", buffer);
    gltf_number(gltf, "byteOffset", (double)offset);
    gltf_number(gltf, "byteLength", (double)(array->count * array->item_size));
    if (array->is_padded) {
        gltf_number(gltf, "byteStride", (double)array->item_size);
    }
    if (array->target != GLTF_NO_TARGET) {
        gltf_number(gltf, "target", array->target);
    }
    return view;
}

static int add_plain_view(Gltf *gltf, const void *items, const GltfArray *array) {
    const size_t offset = gltf_add_bytes(gltf, items, array->count * array->item_size);
    const int view = begin_view(gltf, 0, offset, array);
    gltf_end(gltf);
    return view;
}

int gltf_add_view(Gltf *gltf, const void *bytes, size_t size) {
    return add_plain_view(gltf, bytes, &(GltfArray){.count = size, .item_size = 1});
}

static bool check_stream(const uint8_t *stream, size_t size, bool is_triangles,
                         weald_error *error) {
    if (size == 0) {
        return FAIL(error, "the mesh encoder failed");
    }
    return stream[0] == (is_triangles ? TRIANGLES_HEADER : ATTRIBUTES_HEADER) ||
           FAIL(error, "the mesh encoder wrote a version that glTF does not allow; expected "
                       "meshopt_encodeVertexVersion(0) and meshopt_encodeIndexVersion(1)");
}

static int add_encoded_view(Gltf *gltf, const uint8_t *stream, size_t size,
                            const GltfArray *array) {
    const bool is_triangles = array->target == GLTF_INDICES;
    gltf->json.failed =
        gltf->json.failed || !check_stream(stream, size, is_triangles, gltf->json.error);
    const size_t offset = gltf_add_bytes(gltf, stream, size);
    const int view = begin_view(gltf, 1, gltf->decoded_size, array);
    gltf_begin_extension(gltf, GLTF_MESHOPT);
    gltf_number(gltf, "buffer", 0);
    gltf_number(gltf, "byteOffset", (double)offset);
    gltf_number(gltf, "byteLength", (double)size);
    gltf_number(gltf, "byteStride", (double)array->item_size);
    gltf_number(gltf, "count", (double)array->count);
    gltf_text(gltf, "mode", is_triangles ? "TRIANGLES" : "ATTRIBUTES");
    if (array->filter) {
        gltf_text(gltf, "filter", array->filter);
    }
    gltf_end_extension(gltf);
    gltf_end(gltf);
    const size_t decoded = array->count * array->item_size;
    gltf->decoded_size += (decoded + ITEM_ALIGNMENT - 1) / ITEM_ALIGNMENT * ITEM_ALIGNMENT;
    return view;
}

int gltf_add_array_view(Gltf *gltf, const GltfArray *array) {
    if (!gltf->codec || array->item_size % ITEM_ALIGNMENT != 0) {
        return add_plain_view(gltf, array->items, array);
    }
    /* Noise grows by a sixty-fourth. */
    const size_t whole_blocks = (array->count + BLOCK_ITEMS) * array->item_size;
    const size_t room = whole_blocks + whole_blocks / 32 + TAIL_BYTES;
    uint8_t *stream = gltf_allocate(gltf, room, 1);
    if (!stream) {
        return GLTF_NONE;
    }
    const size_t size =
        gltf->codec->encode_vertices(stream, room, array->items, array->count, array->item_size);
    const int view = add_encoded_view(gltf, stream, size, array);
    free(stream);
    return view;
}

static int add_encoded_indices(Gltf *gltf, const uint32_t *indices, const GltfArray *array) {
    const size_t room = array->count / 3 * TRIANGLE_BYTES + TAIL_BYTES;
    uint8_t *stream = gltf_allocate(gltf, room, 1);
    if (!stream) {
        return GLTF_NONE;
    }
    const size_t size = gltf->codec->encode_indices(stream, room, indices, array->count);
    const int view = add_encoded_view(gltf, stream, size, array);
    free(stream);
    return view;
}

/* All leaf cards are joined in one way, so a small crown's indices begin a large one's. */
static int add_narrow_indices(Gltf *gltf, const uint16_t *indices, const GltfArray *array) {
    const size_t size = array->count * sizeof *indices;
    for (size_t i = 0; i < gltf->index_runs.count; i++) {
        const GltfIndexRun *run = &gltf->index_runs.items[i];
        if (run->size >= size && memcmp(gltf->binary.items + run->offset, indices, size) == 0) {
            return run->view;
        }
    }
    GltfIndexRun added = {.offset = gltf->binary.count, .size = size};
    added.view = add_plain_view(gltf, indices, array);
    gltf->json.failed =
        gltf->json.failed || !ARRAY_PUSH(&gltf->index_runs, added, gltf->json.error);
    return added.view;
}

int gltf_add_index_view(Gltf *gltf, const uint32_t *indices, size_t count, size_t index_size) {
    const GltfArray array = {.count = count, .item_size = index_size, .target = GLTF_INDICES};
    if (gltf->codec) {
        return add_encoded_indices(gltf, indices, &array);
    }
    if (index_size == sizeof *indices) {
        return add_plain_view(gltf, indices, &array);
    }
    uint16_t *narrow = gltf_allocate(gltf, count, sizeof *narrow);
    for (size_t i = 0; narrow && i < count; i++) {
        narrow[i] = (uint16_t)indices[i];
    }
    const int view = narrow ? add_narrow_indices(gltf, narrow, &array) : GLTF_NONE;
    free(narrow);
    return view;
}
