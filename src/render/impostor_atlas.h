/* Pictures of each tree from all round, which stand in for it far away. They hold its colour,
 * normals, occlusion and depth, so it is lit live. shaders/impostor_views.glsl has the layout. */
#pragma once

#include "render/tree_model.h"

#define IMPOSTOR_LEVEL 1 /* of detail, from which the pictures are made */

typedef struct ImpostorAtlas {
    GLuint color, shape; /* texture arrays, with a layer for each tree */
    GLuint outlines;     /* a row for each tree, of the ImpostorOutline of each view */
    GLuint framebuffer, depth;
    int width, height;
    int tree_count;
} ImpostorAtlas;

/* The upright cylinder about a tree's foot that its pictures cover, m. */
typedef struct ImpostorSize {
    float radius, height;
} ImpostorSize;

ImpostorSize impostor_size(const Tree *tree);

void impostor_atlas_create(ImpostorAtlas *atlas, const Quality *quality, int tree_count);

void impostor_atlas_bake(const ImpostorAtlas *atlas, Frame *frame, int layer, ImpostorSize size,
                         const TreeModel *model, const SkinTextures *textures);

void impostor_atlas_outline(const ImpostorAtlas *atlas, int layer, const Tree *tree,
                            ImpostorSize size);

/* Makes the mips, once every tree is baked. */
void impostor_atlas_finish(const ImpostorAtlas *atlas);

void impostor_atlas_bind(const ImpostorAtlas *atlas);

void impostor_atlas_release(ImpostorAtlas *atlas);
