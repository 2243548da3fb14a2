#include "formats/model/model.h"

#include <assert.h>
#include <string.h>

#include "base/limits.h"
#include "formats/marks.h"
#include "formats/model/far_obj.h"

#define MARK "WEALDMDL"
#define VERSION 1
#define FARTHEST 1e9f      /* of a position or a UV, so that sums and squares stay finite */
#define NORMAL_SLACK 1e-3f /* by which a normal's length may miss 1 */

typedef struct Header {
    char mark[sizeof MARK - 1];
    uint32_t version;
    uint32_t parts, vertices, indices, images;
} Header;

#define ORIGIN_MARK "WEALDORG"

typedef struct Trailer {
    char mark[sizeof ORIGIN_MARK - 1];
    DVec3 origin;
} Trailer;

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && sizeof(weald_model_vertex) == 40 &&
                  sizeof(weald_model_part) == 40,
              "the packed form is these structs' own bytes");

bool model_is_packed(const Bytes *file) {
    return bytes_start_with(file, MARK);
}

static bool check_header(const Header *header, weald_error *error) {
    return model_check_counts(header->vertices, header->indices / 3,
                              MAX(header->parts, header->images), error) &&
           (header->indices > 0 || FAIL(error, "the model has no triangles"));
}

static uint32_t as_count(size_t count) {
    return (uint32_t)MIN(count, (size_t)INT32_MAX);
}

bool model_pack(const weald_model *arrays, Bytes *file, weald_error *error) {
    const Header header = {
        .mark = MARK,
        .version = VERSION,
        .parts = as_count(arrays->part_count),
        .vertices = as_count(arrays->vertex_count),
        .indices = as_count(arrays->index_count),
        .images = as_count(arrays->image_count),
    };
    bool ok =
        check_header(&header, error) && bytes_append(file, &header, sizeof header, error) &&
        bytes_append(file, arrays->parts, header.parts * sizeof *arrays->parts, error) &&
        bytes_append(file, arrays->vertices, header.vertices * sizeof *arrays->vertices, error) &&
        bytes_append(file, arrays->indices, header.indices * sizeof *arrays->indices, error);
    for (size_t i = 0; ok && i < arrays->image_count; i++) {
        const uint32_t size = as_count(arrays->images[i].size);
        ok = bytes_append(file, &size, sizeof size, error) &&
             bytes_append(file, arrays->images[i].bytes, size, error);
    }
    return ok;
}

bool model_pack_origin(Bytes *file, DVec3 moved, weald_error *error) {
    const Header *header = (void *)file->items;
    weald_model_vertex *vertices =
        (void *)(file->items + sizeof *header + header->parts * sizeof(weald_model_part));
    Vec3 low = vec3(FARTHEST, FARTHEST, FARTHEST);
    Vec3 high = vec3_scale(low, -1);
    for (size_t i = 0; i < header->vertices; i++) {
        const float *xyz = vertices[i].position;
        low = vec3_min(low, vec3(xyz[0], xyz[1], xyz[2]));
        high = vec3_max(high, vec3(xyz[0], xyz[1], xyz[2]));
    }
    const DVec3 more = far_origin(dvec3(low.x, low.y, low.z), dvec3(high.x, high.y, high.z));
    for (size_t i = 0; i < header->vertices; i++) {
        float *xyz = vertices[i].position;
        xyz[0] = (float)(xyz[0] - more.x);
        xyz[1] = (float)(xyz[1] - more.y);
        xyz[2] = (float)(xyz[2] - more.z);
    }
    const Trailer trailer = {ORIGIN_MARK, dvec3_add(moved, more)};
    return dvec3_length(trailer.origin) == 0 || bytes_append(file, &trailer, sizeof trailer, error);
}

/* ---- Unpacking ---- */

typedef struct Cursor {
    const uint8_t *at;
    size_t left;
} Cursor;

/* The next `size` bytes, or NULL if there are not so many. */
static const void *take(Cursor *cursor, size_t size, weald_error *error) {
    if (size > cursor->left) {
        error_set(error, "the model is cut short");
        return NULL;
    }
    cursor->at += size;
    cursor->left -= size;
    return cursor->at - size;
}

static bool take_arrays(Model *model, Cursor *cursor, weald_error *error) {
    const Header *header = take(cursor, sizeof *header, error);
    if (!header) {
        return false;
    }
    if (header->version != VERSION) {
        return FAIL(error, "the model is packed in version %u, but Weald %s reads only version %d",
                    (unsigned)header->version, WEALD_VERSION, VERSION);
    }
    if (!check_header(header, error)) {
        return false;
    }
    model->part_count = header->parts;
    model->vertex_count = header->vertices;
    model->index_count = header->indices;
    model->image_count = header->images;
    model->parts = take(cursor, model->part_count * sizeof *model->parts, error);
    model->vertices = take(cursor, model->vertex_count * sizeof *model->vertices, error);
    model->indices = take(cursor, model->index_count * sizeof *model->indices, error);
    return model->parts && model->vertices && model->indices;
}

static Bitmap *take_image(Cursor *cursor, size_t *allowance, weald_error *error) {
    uint32_t size;
    const void *size_bytes = take(cursor, sizeof size, error);
    if (!size_bytes) {
        return NULL;
    }
    memcpy(&size, size_bytes, sizeof size);
    const void *bytes = take(cursor, size, error);
    Bytes file = {0};
    Bitmap *image = bytes && bytes_append(&file, bytes, size, error)
                        ? bitmap_decode(&file, allowance, error)
                        : NULL;
    free(file.items);
    return image;
}

static bool are_within(const float *numbers, int count, float low, float high) {
    bool within = true;
    for (int i = 0; i < count; i++) {
        within = within && numbers[i] >= low && numbers[i] <= high;
    }
    return within;
}

static bool is_image(const Model *model, int32_t image) {
    return image >= WEALD_NO_IMAGE && image < (int32_t)model->image_count;
}

static bool check_parts(const Model *model, weald_error *error) {
    size_t next = 0;
    for (size_t i = 0; i < model->part_count; i++) {
        const weald_model_part *part = &model->parts[i];
        if (part->first_index != next || part->index_count == 0 || part->index_count % 3 != 0 ||
            part->index_count > model->index_count - next || !is_image(model, part->image) ||
            !is_image(model, part->opacity_image) || !are_within(part->color, 4, 0, 1) ||
            !are_within(&part->alpha_cutoff, 1, 0, 1)) {
            return FAIL(error, "part %zu of the model is damaged", i);
        }
        next += part->index_count;
    }
    return next == model->index_count || FAIL(error, "the model has triangles in no part");
}

static bool check_vertices(const Model *model, weald_error *error) {
    for (size_t i = 0; i < model->vertex_count; i++) {
        const weald_model_vertex *vertex = &model->vertices[i];
        const float length =
            vec3_length(vec3(vertex->normal[0], vertex->normal[1], vertex->normal[2]));
        if (!are_within(vertex->position, 3, -FARTHEST, FARTHEST) ||
            !are_within(vertex->uv, 2, -FARTHEST, FARTHEST) ||
            !are_within(&length, 1, 1 - NORMAL_SLACK, 1 + NORMAL_SLACK)) {
            return FAIL(error, "vertex %zu of the model has a number that is out of range", i);
        }
    }
    return true;
}

static bool measure(Model *model, weald_error *error) {
    model->low = vec3(FARTHEST, FARTHEST, FARTHEST);
    model->high = vec3_scale(model->low, -1);
    for (size_t i = 0; i < model->index_count; i++) {
        if (model->indices[i] >= model->vertex_count) {
            return FAIL(error, "triangle %zu of the model names a vertex that is not there", i / 3);
        }
        const Vec3 position = model_position(model, model->indices[i]);
        model->low = vec3_min(model->low, position);
        model->high = vec3_max(model->high, position);
    }
    return true;
}

static DVec3 take_origin(const Cursor *cursor) {
    Trailer trailer = {0};
    if (cursor->left == sizeof trailer) {
        memcpy(&trailer, cursor->at, sizeof trailer);
    }
    const bool is_sound = memcmp(trailer.mark, ORIGIN_MARK, sizeof trailer.mark) == 0 &&
                          isfinite(dvec3_length(trailer.origin));
    return is_sound ? trailer.origin : (DVec3){0};
}

/* Their files have lost their metadata, and so still fit. */
static void repack_images(const Model *model, Bytes *file) {
    uint8_t *end = (uint8_t *)(model->indices + model->index_count);
    for (size_t i = 0; i < model->image_count; i++) {
        const Bytes *image = &model->images[i]->file;
        const uint32_t size = (uint32_t)image->count;
        memcpy(end, &size, sizeof size);
        memcpy(end + sizeof size, image->items, size);
        end += sizeof size + size;
    }
    if (dvec3_length(model->origin) > 0) {
        memcpy(end, &(Trailer){ORIGIN_MARK, model->origin}, sizeof(Trailer));
        end += sizeof(Trailer);
    }
    file->count = (size_t)(end - file->items);
}

Model *model_unpack(Bytes *file, size_t *allowance, weald_error *error) {
    Model *model = allocate(1, sizeof *model, error);
    if (!model) {
        return NULL;
    }
    atomic_init(&model->owners, 1);
    Cursor cursor = {file->items, file->count};
    bool ok = take_arrays(model, &cursor, error) && check_parts(model, error) &&
              check_vertices(model, error) && measure(model, error);
    for (size_t i = 0; ok && i < model->image_count; i++) {
        model->images[i] = take_image(&cursor, allowance, error);
        ok = model->images[i] != NULL;
    }
    if (!ok) {
        model_release(model);
        return NULL;
    }
    model->origin = take_origin(&cursor);
    repack_images(model, file);
    model->file = *file;
    *file = (Bytes){0};
    return model;
}

static void turn_z_up(float xyz[3]) {
    const float y = xyz[1];
    xyz[1] = xyz[2];
    xyz[2] = -y;
}

Model *model_stood_up(const Model *model, weald_error *error) {
    Model *copy = allocate(1, sizeof *copy, error);
    if (!copy) {
        return NULL;
    }
    atomic_init(&copy->owners, 1);
    if (!bytes_append(&copy->file, model->file.items, model->file.count, error) ||
        !take_arrays(copy, &(Cursor){copy->file.items, copy->file.count}, error)) {
        model_release(copy);
        return NULL;
    }
    for (size_t i = 0; i < copy->image_count; i++) {
        copy->images[i] = bitmap_share(model->images[i]);
    }
    weald_model_vertex *vertices = (weald_model_vertex *)copy->vertices; /* not yet shared */
    for (size_t i = 0; i < copy->vertex_count; i++) {
        turn_z_up(vertices[i].position);
        turn_z_up(vertices[i].normal);
    }
    copy->low = vec3(model->low.x, model->low.z, -model->high.y);
    copy->high = vec3(model->high.x, model->high.z, -model->low.y);
    return copy;
}

Model *model_share(Model *model) {
    if (model) {
        model->owners++;
    }
    return model;
}

void model_release(Model *model) {
    if (model && --model->owners == 0) {
        for (size_t i = 0; i < model->image_count; i++) {
            bitmap_release(model->images[i]);
        }
        free(model->file.items);
        free(model);
    }
}
