/* An impostor is a set of orthographic pictures of a tree, which stand in for it far away. This is
 * where each is seen from and what it covers; docs/gltf/trees.md and impostor_views.glsl agree. */
#pragma once

#include "assets/tree/tree.h"

#define IMPOSTOR_AZIMUTHS 8        /* views in a row, evenly round the tree */
#define IMPOSTOR_ROWS 3            /* the first is seen from the level */
#define IMPOSTOR_ROW_ELEVATION 0.6 /* radians from one row to the next */
#define IMPOSTOR_FOOT_MARGIN 0.02f /* share of the pictures' height that lies below the foot */

/* A level view's height in texels is a multiple of this, so that five mips keep rows apart. */
#define IMPOSTOR_HEIGHT_STEP 32

/* The mesh from which a part is pictured. Twigs are too thin to show in so small a picture, but the
 * last level's large leaves would. */
static inline const TreePart *impostor_mesh(const Tree *tree, weald_tree_part part) {
    return &tree->levels[part == WEALD_PART_LEAVES ? 1 : 2].parts[part];
}

/* The upright cylinder about a tree's foot that its pictures cover, m. */
typedef struct ImpostorSize {
    float radius, height;
} ImpostorSize;

ImpostorSize impostor_size(const Tree *tree);

static inline Vec3 impostor_center(ImpostorSize size) {
    return vec3(0.0f, (0.5f - IMPOSTOR_FOOT_MARGIN) * size.height, 0.0f);
}

typedef struct ImpostorView {
    Vec3 center;
    Vec3 right, up, toward; /* unit vectors; the last points at the viewer */
    Vec3 extent;            /* half of what it covers along each of those, m */
    int top, width, height; /* its first line in an atlas, and its size, in texels */
} ImpostorView;

/* `level_height` is that of a view in row 0, in texels. The other rows are half as tall, as they
 * are seen from farther away. */
ImpostorView impostor_view(ImpostorSize size, int level_height, int column, int row);

/* From straight above, with -Z at its top. It is as large as a view in row 0. */
ImpostorView impostor_top_view(ImpostorSize size, int level_height);

static inline int impostor_view_width(int level_height) {
    return level_height * 3 / 4;
}
