/* One row of a tree's views, baked and packed as impostor.frag reads it. It needs no GL. */
#pragma once

#include "assets/impostor/impostor_outline.h"
#include "world/asset.h"

#define IMPOSTOR_MIP_COUNT 5 /* past these, neighbouring views would run together */

/* What an impostor pictures. Those with the same key look the same. */
typedef struct ImpostorSubject {
    AssetKey key;
    const Tree *tree; /* NULL for one that is not drawn */
    const TreeMaterial *skin;
} ImpostorSubject;

/* A level view has the outline of the opposite one, mirrored, so only half of them need be baked.
 * That swaps front and back, which a crown hides but a trellis would not. */
static inline bool impostor_is_mirrored(const Tree *tree) {
    return impostor_mesh(tree, WEALD_PART_TRELLIS)->indices.count == 0;
}

/* Starts as all zeros. Its pictures have their bottom line first, and hold values times their
 * coverage, so that filtering weighs them rightly. */
typedef struct ImpostorRow {
    int first_line;                  /* in the atlas */
    Image color[IMPOSTOR_MIP_COUNT]; /* the root of the albedo, which suits eight bits; coverage */
    Image shape[IMPOSTOR_MIP_COUNT]; /* the normal's x and y, the sky's share, and depth */
    ImpostorOutline outlines[IMPOSTOR_AZIMUTHS];
} ImpostorRow;

/* `level_height` is as for impostor_view(). Release it even after a failure. */
bool impostor_row_bake(ImpostorRow *baked, const ImpostorSubject *subject, int level_height,
                       int row, weald_error *error);

void impostor_row_release(ImpostorRow *baked);
