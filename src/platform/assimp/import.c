#include "platform/assimp/import.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <string.h>

#include "base/limits.h"
#include "base/scalar.h"
#include "formats/model/far_obj.h"
#include "formats/model/model_check.h"
#include "platform/assimp/draft.h"
#include "platform/assimp/gltf_plain.h"

#define CENTIMETRE 0.01       /* m: the unit of an FBX whose UnitScaleFactor is 1 */
#define FARTHEST_ON_A_MAP 1e8 /* m */

/* A mesh, where a node puts it. */
typedef struct Piece {
    const struct aiMesh *mesh;
    struct aiMatrix4x4 placing;
} Piece;

typedef struct Pieces {
    ARRAY_OF(Piece) list;
    size_t vertices, triangles;
} Pieces;

static bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static bool has_finest_level(const struct aiNode *parent) {
    bool found = false;
    for (unsigned i = 0; !found && i < parent->mNumChildren; i++) {
        found = ends_with(parent->mChildren[i]->mName.data, "_LOD0");
    }
    return found;
}

/* Engines know colliders and coarser levels of detail by their names, and do not show them. */
static bool is_unseen(const struct aiNode *node, bool beside_finest) {
    const char *name = node->mName.data;
    return ends_with(name, "-colonly") || ends_with(name, "-convcolonly") ||
           strncmp(name, "UCX_", strlen("UCX_")) == 0 ||
           (beside_finest && strstr(name, "_LOD") && !ends_with(name, "_LOD0"));
}

/* Counts as it goes, since nodes can repeat a small mesh until it is past any limit. */
static bool find_pieces(Pieces *pieces, const struct aiScene *scene, const struct aiNode *node,
                        struct aiMatrix4x4 placing, weald_error *error) {
    aiMultiplyMatrix4(&placing, &node->mTransformation);
    bool ok = true;
    for (unsigned i = 0; ok && i < node->mNumMeshes; i++) {
        const Piece piece = {scene->mMeshes[node->mMeshes[i]], placing};
        if (piece.mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) {
            pieces->vertices += piece.mesh->mNumVertices;
            pieces->triangles += piece.mesh->mNumFaces;
            ok = model_check_counts(pieces->vertices, pieces->triangles, 0, error) &&
                 ARRAY_PUSH(&pieces->list, piece, error);
        }
    }
    const bool has_levels = has_finest_level(node);
    for (unsigned i = 0; ok && i < node->mNumChildren; i++) {
        const struct aiNode *child = node->mChildren[i];
        ok = is_unseen(child, has_levels) || find_pieces(pieces, scene, child, placing, error);
    }
    return ok;
}

/* One part, of all the pieces that have the material. */
static bool add_part(Draft *draft, const Pieces *pieces, unsigned material, weald_error *error) {
    const size_t first_index = draft->indices.count;
    weald_model_part part;
    UvMap map;
    bool has_read = false; /* a material that no piece has is never read, nor are its images */
    for (size_t i = 0; i < pieces->list.count; i++) {
        const Piece *piece = &pieces->list.items[i];
        if (piece->mesh->mMaterialIndex != material) {
            continue;
        }
        if (!has_read &&
            !draft_read_material(draft, draft->scene->mMaterials[material], &part, &map, error)) {
            return false;
        }
        has_read = true;
        if (!draft_add_mesh(draft, piece->mesh, &piece->placing, &map, error)) {
            return false;
        }
    }
    part.first_index = (uint32_t)first_index;
    part.index_count = (uint32_t)(draft->indices.count - first_index);
    return part.index_count == 0 || (model_check_counts(0, 0, draft->parts.count + 1, error) &&
                                     ARRAY_PUSH(&draft->parts, part, error));
}

/* A survey is often small numbers under a node that lies millions of metres out. */
static DVec3 find_origin(const Pieces *pieces) {
    DVec3 low = {INFINITY, INFINITY, INFINITY};
    DVec3 high = dvec3_scale(low, -1);
    for (size_t i = 0; i < pieces->list.count; i++) {
        const Piece *piece = &pieces->list.items[i];
        if (piece->mesh->mNumBones > 0) {
            return (DVec3){0};
        }
        draft_bound_mesh(piece->mesh, &piece->placing, &low, &high);
    }
    return dvec3_length(high) < FARTHEST_ON_A_MAP ? far_origin(low, high) : (DVec3){0};
}

static bool hand_over(Draft *draft, weald_error *error) {
    const struct aiScene *scene = draft->scene;
    Pieces pieces = {0};
    bool ok =
        !scene->mRootNode || find_pieces(&pieces, scene, scene->mRootNode, draft->axes, error);
    draft->origin = ok ? find_origin(&pieces) : draft->origin;
    for (unsigned i = 0; ok && i < scene->mNumMaterials; i++) {
        ok = add_part(draft, &pieces, i, error);
    }
    const weald_model model = {
        draft->vertices.items, draft->vertices.count, draft->indices.items, draft->indices.count,
        draft->parts.items,    draft->parts.count,    draft->images.items,  draft->images.count,
    };
    const weald_import *import = draft->files->import;
    memcpy(import->origin, &draft->origin, sizeof draft->origin);
    ok = ok && import->receive(import->library, &model, error);
    free(pieces.list.items);
    free(draft->joints.items);
    free(draft->vertices.items);
    free(draft->indices.items);
    free(draft->parts.items);
    free(draft->images.items);
    return ok;
}

/* An OBJ is often passed around without its MTL, and is still of use. */
static void note_missing(const Draft *draft, const weald_host *listener) {
    const weald_error *failure = &draft->files->failure;
    if (draft->format == WEALD_MODEL_OBJ && *failure->message) {
        weald_error note;
        error_set(&note, "%s; the model goes without those materials", failure->message);
        listener->note(listener->user, note.message);
    }
}

static double metadata_number(const struct aiScene *scene, const char *key, double absent) {
    const struct aiMetadata *metadata = scene->mMetaData;
    for (unsigned i = 0; metadata && i < metadata->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &metadata->mValues[i];
        if (strcmp(metadata->mKeys[i].data, key) != 0) {
            continue;
        }
        if (entry->mType == AI_INT32) {
            return *(const int32_t *)entry->mData;
        }
        if (entry->mType == AI_FLOAT) {
            return *(const float *)entry->mData;
        }
        return entry->mType == AI_DOUBLE ? *(const double *)entry->mData : absent;
    }
    return absent;
}

/* An FBX says which of its axes point right, up and to the front, and what its unit is. Assimp
 * hands those over, and leaves the scene as it is. */
static struct aiMatrix4x4 find_axes(const struct aiScene *scene, weald_model_format format) {
    static const char *const keys[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    struct aiMatrix4x4 axes;
    aiIdentityMatrix4(&axes);
    if (format == WEALD_MODEL_FBX) {
        const double unit = CENTIMETRE * metadata_number(scene, "UnitScaleFactor", 1);
        float rows[4][4] = {[3][3] = 1};
        for (int row = 0; row < 3; row++) {
            const int column = (int)clamp(metadata_number(scene, keys[row][0], row), 0, 2);
            rows[row][column] = (float)copysign(unit, metadata_number(scene, keys[row][1], 1));
        }
        memcpy(&axes, rows, sizeof axes);
    }
    return axes;
}

static bool check_faces(const struct aiScene *scene, weald_error *error) {
    bool fit = true;
    for (unsigned i = 0; fit && i < scene->mNumMeshes; i++) {
        const struct aiMesh *mesh = scene->mMeshes[i];
        for (unsigned face = 0; fit && face < mesh->mNumFaces; face++) {
            fit = model_check_face(mesh->mFaces[face].mNumIndices, error);
        }
    }
    return fit;
}

static bool explain_failure(const Draft *draft, weald_error *error) {
    if (*draft->files->failure.message && draft->format != WEALD_MODEL_OBJ) {
        *error = draft->files->failure;
        return false;
    }
    return strstr(aiGetErrorString(), "bad_alloc")
               ? FAIL(error, "out of memory while reading the model")
               : FAIL(error, "the model cannot be read: %s", aiGetErrorString());
}

/* An FBX's faces are compressed, so their corners can be counted only once it is read. */
static bool read_scene(Draft *draft, struct aiFileIO *system, weald_error *error) {
    draft->scene =
        aiImportFileEx(draft->files->model_name, aiProcess_ValidateDataStructure, system);
    if (!draft->scene) {
        return explain_failure(draft, error);
    }
    if (!check_faces(draft->scene, error)) {
        return false;
    }
    draft->axes = find_axes(draft->scene, draft->format);
    const unsigned joining = is_gltf(draft->format) ? 0 : aiProcess_JoinIdenticalVertices;
    draft->scene = aiApplyPostProcessing(draft->scene, aiProcess_Triangulate | joining);
    return draft->scene || FAIL(error, "the model's faces cannot be cut into triangles");
}

bool assimp_import(const weald_import *import, const weald_host *listener, weald_error *error) {
    /* Assimp chooses its reader by the name. */
    static const char *const names[] = {[WEALD_MODEL_GLB] = "model.glb",
                                        [WEALD_MODEL_GLTF] = "model.gltf",
                                        [WEALD_MODEL_OBJ] = "model.obj",
                                        [WEALD_MODEL_FBX] = "model.fbx"};
    ImportFiles files = {
        .import = import, .model_name = names[import->format], .model = import->file};
    Draft draft = {.format = import->format, .files = &files};
    struct aiFileIO system = import_files_for_assimp(&files);
    bool ok = (!is_gltf(draft.format) || gltf_make_plain(&files, error)) &&
              read_scene(&draft, &system, error);
    if (ok) {
        note_missing(&draft, listener);
        ok = hand_over(&draft, error);
    }
    aiReleaseImport(draft.scene);
    import_files_release(&files);
    return ok;
}
