#include "platform/assimp/import.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <string.h>

#include "base/limits.h"
#include "platform/assimp/draft.h"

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

static bool hand_over(Draft *draft, weald_error *error) {
    const struct aiScene *scene = draft->scene;
    struct aiMatrix4x4 unmoved;
    aiIdentityMatrix4(&unmoved);
    Pieces pieces = {0};
    bool ok = !scene->mRootNode || find_pieces(&pieces, scene, scene->mRootNode, unmoved, error);
    for (unsigned i = 0; ok && i < scene->mNumMaterials; i++) {
        ok = add_part(draft, &pieces, i, error);
    }
    const weald_model model = {
        draft->vertices.items, draft->vertices.count, draft->indices.items, draft->indices.count,
        draft->parts.items,    draft->parts.count,    draft->images.items,  draft->images.count,
    };
    const weald_import *import = draft->files->import;
    ok = ok && import->receive(import->library, &model, error);
    free(pieces.list.items);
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

bool assimp_import(const weald_import *import, const weald_host *listener, weald_error *error) {
    /* Assimp chooses its reader by the name. */
    static const char *const names[] = {[WEALD_MODEL_GLB] = "model.glb",
                                        [WEALD_MODEL_GLTF] = "model.gltf",
                                        [WEALD_MODEL_OBJ] = "model.obj"};
    ImportFiles files = {.import = import, .model_name = names[import->format]};
    Draft draft = {.format = import->format, .files = &files};
    struct aiFileIO system = import_files_for_assimp(&files);
    const unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                           (draft.format == WEALD_MODEL_OBJ ? aiProcess_JoinIdenticalVertices : 0);
    draft.scene = aiImportFileEx(files.model_name, steps, &system);
    bool ok = false;
    if (draft.scene) {
        note_missing(&draft, listener);
        ok = hand_over(&draft, error);
    } else if (*files.failure.message && draft.format != WEALD_MODEL_OBJ) {
        *error = files.failure;
    } else if (strstr(aiGetErrorString(), "bad_alloc")) {
        error_set(error, "out of memory while reading the model");
    } else {
        error_set(error, "the model cannot be read: %s", aiGetErrorString());
    }
    aiReleaseImport(draft.scene);
    import_files_release(&files);
    return ok;
}
