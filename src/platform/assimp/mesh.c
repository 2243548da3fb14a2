#include <string.h>

#include "base/color.h"
#include "base/limits.h"
#include "base/vec.h"
#include "platform/assimp/draft.h"

#define CREASE 0.85 /* a face whose cosine to a made normal is less keeps its own */

/* A node's transform, as rows. Normals go by its cofactors, which suit uneven scales too. */
typedef struct Placing {
    DVec3 rows[3], cofactors[3];
    DVec3 offset;
    bool mirrors;
} Placing;

static Placing make_placing(const struct aiMatrix4x4 *m) {
    Placing placing = {
        .rows = {{m->a1, m->a2, m->a3}, {m->b1, m->b2, m->b3}, {m->c1, m->c2, m->c3}},
        .offset = {m->a4, m->b4, m->c4},
    };
    const DVec3 *rows = placing.rows;
    placing.mirrors = dvec3_dot(rows[0], dvec3_cross(rows[1], rows[2])) < 0;
    for (int i = 0; i < 3; i++) {
        placing.cofactors[i] = dvec3_scale(dvec3_cross(rows[(i + 1) % 3], rows[(i + 2) % 3]),
                                           placing.mirrors ? -1 : 1);
    }
    return placing;
}

static DVec3 times(const DVec3 rows[3], struct aiVector3D given) {
    const DVec3 vector = {given.x, given.y, given.z};
    return dvec3(dvec3_dot(rows[0], vector), dvec3_dot(rows[1], vector),
                 dvec3_dot(rows[2], vector));
}

static DVec3 place(const Placing *placing, struct aiVector3D vertex) {
    return dvec3_add(times(placing->rows, vertex), placing->offset);
}

static void store(float xyz[3], DVec3 vector) {
    const Vec3 rounded = to_vec3(vector);
    memcpy(xyz, &rounded, sizeof rounded);
}

static DVec3 fetch(const float xyz[3]) {
    return dvec3(xyz[0], xyz[1], xyz[2]);
}

/* A glTF's vertex colours are linear, and others' are sRGB. */
static void read_color(uint16_t rgba[4], const struct aiMesh *mesh, unsigned index, bool is_srgb) {
    const struct aiColor4D color =
        mesh->mColors[0] ? mesh->mColors[0][index] : (struct aiColor4D){1, 1, 1, 1};
    const float channels[] = {color.r, color.g, color.b};
    for (int i = 0; i < 3; i++) {
        rgba[i] = to_word(is_srgb ? linear_from_srgb(saturate(channels[i])) : channels[i]);
    }
    /* Assimp leaves the alpha of a colour that has none at 0. */
    rgba[3] = color.a > 0 ? to_word(color.a) : UINT16_MAX;
}

/* Assimp copies UVs that are whole numbers, bit for bit, into x, and so leaves every y at 1. */
typedef struct Uvs {
    const struct aiVector3D *items; /* NULL where there are none */
    int bits;                       /* of each whole number, or 0 for floats */
    const UvMap *map;
} Uvs;

static uint32_t bits_of(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static Uvs find_uvs(const weald_import *import, const struct aiMesh *mesh, const UvMap *map) {
    const bool is_channel = map->channel < AI_MAX_NUMBER_OF_TEXTURECOORDS;
    Uvs uvs = {.items = is_channel ? mesh->mTextureCoords[map->channel] : NULL, .map = map};
    bool are_bytes = import->has_byte_uvs;
    bool are_shorts = import->has_short_uvs;
    for (unsigned i = 0; uvs.items && i < mesh->mNumVertices; i++) {
        are_shorts = are_shorts && uvs.items[i].y == 1;
        are_bytes = are_bytes && uvs.items[i].y == 1 && bits_of(uvs.items[i].x) <= UINT16_MAX;
    }
    if (are_bytes || are_shorts) {
        uvs.bits = are_bytes ? 8 : 16;
    }
    return uvs;
}

static void read_uv(float uv[2], const Uvs *uvs, unsigned index) {
    float u = uvs->items[index].x;
    float v = 1 - uvs->items[index].y; /* Assimp's runs up */
    if (uvs->bits > 0) {
        const uint32_t both = bits_of(u);
        const uint32_t most = (1u << uvs->bits) - 1;
        u = (float)(both & most) / (float)most;
        v = (float)(both >> uvs->bits) / (float)most;
    }
    for (int i = 0; i < 2; i++) {
        const float *row = uvs->map->rows[i];
        uv[i] = row[0] * u + row[1] * v + row[2];
    }
}

/* Where only some of an OBJ's faces have normals, Assimp leaves the others' at zero. */
static bool has_normal(const struct aiMesh *mesh, size_t index) {
    const struct aiVector3D *normal = mesh->mNormals ? &mesh->mNormals[index] : NULL;
    return normal && (normal->x != 0 || normal->y != 0 || normal->z != 0);
}

static weald_model_vertex read_vertex(const Draft *draft, const struct aiMesh *mesh, unsigned index,
                                      const Placing *placing, const Uvs *uvs) {
    weald_model_vertex vertex = {0};
    store(vertex.position, dvec3_sub(place(placing, mesh->mVertices[index]), draft->origin));
    if (has_normal(mesh, index)) {
        store(vertex.normal, dvec3_normalize(times(placing->cofactors, mesh->mNormals[index])));
    }
    if (uvs->items) {
        read_uv(vertex.uv, uvs, index);
    }
    read_color(vertex.color, mesh, index, !is_gltf(draft->format));
    return vertex;
}

/* As long as twice the triangle's area. */
static DVec3 face_normal(const Draft *draft, const uint32_t corners[3]) {
    const weald_model_vertex *vertices = draft->vertices.items;
    const DVec3 first = fetch(vertices[corners[0]].position);
    return dvec3_cross(dvec3_sub(fetch(vertices[corners[1]].position), first),
                       dvec3_sub(fetch(vertices[corners[2]].position), first));
}

/* Gives a corner a vertex of its own, if its face turns too far from the shared one's normal. */
static bool crease(Draft *draft, uint32_t *corner, DVec3 face, weald_error *error) {
    weald_model_vertex vertex = draft->vertices.items[*corner];
    if (dvec3_dot(face, fetch(vertex.normal)) >= CREASE * dvec3_length(face)) {
        return true;
    }
    store(vertex.normal, dvec3_normalize(face));
    *corner = (uint32_t)draft->vertices.count;
    return model_check_counts(draft->vertices.count + 1, 0, 0, error) &&
           ARRAY_PUSH(&draft->vertices, vertex, error);
}

/* For the vertices that have none: smooth over gentle bends, and sharp at edges. */
static bool make_normals(Draft *draft, const struct aiMesh *mesh, size_t first_vertex,
                         size_t first_index, weald_error *error) {
    uint32_t *indices = draft->indices.items;
    for (size_t i = first_index; i < draft->indices.count; i++) {
        if (!has_normal(mesh, indices[i] - first_vertex)) {
            float *normal = draft->vertices.items[indices[i]].normal;
            store(normal, dvec3_add(fetch(normal), face_normal(draft, &indices[i - i % 3])));
        }
    }
    for (size_t i = first_vertex; i < draft->vertices.count; i++) {
        if (!has_normal(mesh, i - first_vertex)) {
            float *normal = draft->vertices.items[i].normal;
            store(normal, dvec3_normalize(fetch(normal)));
        }
    }
    for (size_t i = first_index; i < draft->indices.count; i++) {
        if (!has_normal(mesh, indices[i] - first_vertex) &&
            !crease(draft, &indices[i], face_normal(draft, &indices[i - i % 3]), error)) {
            return false;
        }
    }
    return true;
}

void draft_bound_mesh(const struct aiMesh *mesh, const struct aiMatrix4x4 *placing, DVec3 *low,
                      DVec3 *high) {
    const Placing placed = make_placing(placing);
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        const DVec3 at = place(&placed, mesh->mVertices[i]);
        *low = dvec3(fmin(low->x, at.x), fmin(low->y, at.y), fmin(low->z, at.z));
        *high = dvec3(fmax(high->x, at.x), fmax(high->y, at.y), fmax(high->z, at.z));
    }
}

bool draft_add_mesh(Draft *draft, const struct aiMesh *mesh, const struct aiMatrix4x4 *placing,
                    const UvMap *map, weald_error *error) {
    const size_t first_vertex = draft->vertices.count;
    const size_t first_index = draft->indices.count;
    if (!ARRAY_RESERVE(&draft->vertices, first_vertex + mesh->mNumVertices, error) ||
        !ARRAY_RESERVE(&draft->indices, first_index + 3 * (size_t)mesh->mNumFaces, error)) {
        return false;
    }
    struct aiMatrix4x4 *skin =
        mesh->mNumBones > 0 ? draft_pose_skin(draft, mesh, placing, error) : NULL;
    if (mesh->mNumBones > 0 && !skin) {
        return false;
    }
    Placing placed = make_placing(placing);
    const Uvs uvs = find_uvs(draft->files->import, mesh, map);
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        placed = skin ? make_placing(&skin[i]) : placed;
        draft->vertices.items[draft->vertices.count++] = read_vertex(draft, mesh, i, &placed, &uvs);
    }
    free(skin);
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        for (unsigned i = 0; face->mNumIndices == 3 && i < 3; i++) {
            draft->indices.items[draft->indices.count++] =
                (uint32_t)first_vertex + face->mIndices[placed.mirrors ? 2 - i : i];
        }
    }
    return make_normals(draft, mesh, first_vertex, first_index, error);
}
