/* Pictures of each tree from all round, which stand in for it far away. They hold its colour,
 * normals, occlusion and depth, so it is lit live. impostor_views.glsl has the layout. */
#pragma once

#include "render/vegetation/trees/tree_model.h"

/* The level of detail from which a part is pictured. Twigs are too thin to show in so small a
 * picture, but the last level's large leaves would. */
static inline int impostor_level(weald_tree_part part) {
    return part == WEALD_PART_LEAVES ? 1 : 2;
}

static inline const TreePart *impostor_mesh(const Tree *tree, weald_tree_part part) {
    return &tree->levels[impostor_level(part)].parts[part];
}

/* A level view has the outline of the opposite one, mirrored, so only half of them need be baked.
 * That swaps front and back, which a crown hides but a trellis would not. */
static inline bool impostor_is_mirrored(const Tree *tree) {
    return impostor_mesh(tree, WEALD_PART_TRELLIS)->indices.count == 0;
}

/* The share of a picture's height that lies below the foot, as in impostor_views.glsl. */
#define FOOT_MARGIN 0.02f

typedef struct ImpostorAtlas {
    GLuint color, shape; /* texture arrays, with a layer for each tree */
    GLuint outlines;     /* a row for each tree, of the ImpostorOutline of each view */
    GLuint framebuffer, depth;
    int width, height;
    int tree_count;
    bool needs_mips;
} ImpostorAtlas;

/* The upright cylinder about a tree's foot that its pictures cover, m. */
typedef struct ImpostorSize {
    float radius, height;
} ImpostorSize;

ImpostorSize impostor_size(const Tree *tree);

void impostor_atlas_create(ImpostorAtlas *atlas, const Quality *quality, int tree_count);

/* A tree's pictures come in two parts, as many scenes never show their trees from above. */
typedef enum ImpostorPart {
    VIEWS_LEVEL, /* always baked first */
    VIEWS_FROM_ABOVE,
    VIEWS_NONE, /* what is left to bake once both are done */
} ImpostorPart;

/* The sine of the angle above the level from which a tree needs VIEWS_FROM_ABOVE. The camera mixes
 * them in a little sooner than the sun turns to them. */
#define ABOVE_FOR_CAMERA 0.27f
#define ABOVE_FOR_SUN 0.29f

typedef struct ImpostorBakeInput {
    const Tree *tree;
    const TreeModel *model;
    const TreeTextures *textures;
    ImpostorSize size;
} ImpostorBakeInput;

/* Spoils what is in the frame's instance buffer. */
void impostor_atlas_bake(ImpostorAtlas *atlas, Frame *frame, int layer, ImpostorPart part,
                         const ImpostorBakeInput *input);

/* Makes the mips, if anything has been baked since the last time. */
void impostor_atlas_finish(ImpostorAtlas *atlas);

void impostor_atlas_bind(const ImpostorAtlas *atlas);

void impostor_atlas_release(ImpostorAtlas *atlas);
