/* A tree made ready to draw or export: its meshes at each level of detail, and its measures. */
#pragma once

#include "assets/tree/tree_def.h"
#include "base/vec.h"

#define TREE_LEVEL_COUNT 3 /* of detail; 0 is the finest */

/* wind[0] at its greatest stands for a swing of this share of the tree's height in a gale. */
#define TREE_LIMB_SWING 0.04

typedef weald_tree_vertex TreeVertex;

typedef struct TreePart {
    ARRAY_OF(TreeVertex) vertices;
    ARRAY_OF(uint32_t) indices;
} TreePart;

typedef struct TreeMesh {
    TreePart parts[WEALD_PART_COUNT];
} TreeMesh;

typedef struct Capsule {
    Vec3 bottom, top;
    float radius;
} Capsule;

/* What a tree takes up in a scene, m. It is the same at each stage (see tree_stage.h), so that no
 * plant moves as a tree grows. */
typedef struct TreeRoom {
    float height, reach; /* the second is from the upright through the foot */
    float crown_radius, foot_radius, half_length;
} TreeRoom;

/* Lengths are metres from the foot of the trunk. Starts as all zeros.
 *
 * A fallen tree lies as a log does: along X, with its roots toward -X and its middle at the origin,
 * bedded in the plane y = 0. Tilt it to the ground under it. It alone has a `half_length`, and its
 * collider lies along it. */
typedef struct Tree {
    TreeMesh levels[TREE_LEVEL_COUNT];
    ARRAY_OF(Vec3) pivots; /* where each limb leaves the trunk; the first is the foot */
    Vec3 low, high;        /* the corners of a box around every level */
    float crown_radius;    /* how far from the upright through the foot it shades the ground */
    float foot_radius;     /* a circle about the foot that holds the trunk up to head height */
    float half_length;     /* that circle is drawn out so far each way along X */
    float sway; /* multiplies the wind: 1 for a living tree, and 0 for one that is still */
    Capsule collider;
    TreeRoom room;
} Tree;

/* A stump or a fallen tree. An upright card cannot stand for it, so it stays a mesh. */
static inline bool tree_lies_low(const Tree *tree) {
    const float tallest_stump = 2.0f; /* m */
    return tree->half_length > 0.0f || (tree->sway == 0.0f && tree->high.y < tallest_stump);
}

/* For one that lies low, this takes the place of its height in choosing a level of detail, m. */
static inline float tree_low_size(const Tree *tree) {
    const float least = 9.0f;
    return MAX(2.0f * tree->half_length, least);
}

/* Grows the tree, meshes every level from the one skeleton, and bakes each vertex's `sky`. */
bool tree_build(Tree *tree, const TreeDef *def, weald_error *error);

/* The same, with at most so many triangles at level 0, and the lower levels as shares of that. 0 is
 * no budget. Fails, giving the least that would do, where the tree cannot be made so small. */
bool tree_build_within(Tree *tree, const TreeDef *def, size_t triangles, weald_error *error);

/* The most vertices that its finest level could have, from the settings alone; 0 if it is too large
 * to grow at all. */
double tree_most_vertices(const TreeDef *stage);

void tree_release(Tree *tree);
