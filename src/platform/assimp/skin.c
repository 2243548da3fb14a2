/* A skinned mesh goes where its bones are, whatever node holds it. */
#include <assimp/cimport.h>
#include <string.h>

#include "platform/assimp/draft.h"

#define MATRIX_FLOATS 16

static bool list_joints(Draft *draft, const struct aiNode *node, struct aiMatrix4x4 placing,
                        weald_error *error) {
    aiMultiplyMatrix4(&placing, &node->mTransformation);
    const Joint joint = {node->mName.data, placing};
    bool listed = ARRAY_PUSH(&draft->joints, joint, error);
    for (unsigned i = 0; listed && i < node->mNumChildren; i++) {
        listed = list_joints(draft, node->mChildren[i], placing, error);
    }
    return listed;
}

static int compare_joints(const void *a, const void *b) {
    return strcmp(((const Joint *)a)->name, ((const Joint *)b)->name);
}

static bool need_joints(Draft *draft, weald_error *error) {
    if (draft->joints.count > 0) {
        return true;
    }
    if (!list_joints(draft, draft->scene->mRootNode, draft->axes, error)) {
        return false;
    }
    qsort(draft->joints.items, draft->joints.count, sizeof(Joint), compare_joints);
    return true;
}

static void add_weighted(struct aiMatrix4x4 *sum, const struct aiMatrix4x4 *matrix, float weight) {
    float total[MATRIX_FLOATS];
    float added[MATRIX_FLOATS];
    memcpy(total, sum, sizeof total);
    memcpy(added, matrix, sizeof added);
    for (int i = 0; i < MATRIX_FLOATS; i++) {
        total[i] += weight * added[i];
    }
    memcpy(sum, total, sizeof total);
}

static void add_bone(const Draft *draft, const struct aiMesh *mesh, const struct aiBone *bone,
                     struct aiMatrix4x4 *sums) {
    const Joint *joint = bsearch(&(Joint){.name = bone->mName.data}, draft->joints.items,
                                 draft->joints.count, sizeof(Joint), compare_joints);
    if (!joint) {
        return;
    }
    struct aiMatrix4x4 posed = joint->placing;
    aiMultiplyMatrix4(&posed, &bone->mOffsetMatrix);
    for (unsigned i = 0; i < bone->mNumWeights; i++) {
        const struct aiVertexWeight weight = bone->mWeights[i];
        if (weight.mVertexId < mesh->mNumVertices) {
            add_weighted(&sums[weight.mVertexId], &posed, weight.mWeight);
        }
    }
}

struct aiMatrix4x4 *draft_pose_skin(Draft *draft, const struct aiMesh *mesh,
                                    const struct aiMatrix4x4 *unweighted, weald_error *error) {
    struct aiMatrix4x4 *sums =
        need_joints(draft, error) ? allocate(mesh->mNumVertices, sizeof *sums, error) : NULL;
    for (unsigned i = 0; sums && i < mesh->mNumBones; i++) {
        add_bone(draft, mesh, mesh->mBones[i], sums);
    }
    for (unsigned i = 0; sums && i < mesh->mNumVertices; i++) {
        const struct aiMatrix4x4 sum = sums[i];
        const bool has_weight = sum.d4 > 0; /* each matrix has 1 there, so it is their total */
        sums[i] = (struct aiMatrix4x4){0};
        add_weighted(&sums[i], has_weight ? &sum : unweighted, has_weight ? 1 / sum.d4 : 1);
    }
    return sums;
}
