/* The impostors of a world's trees, on the GPU. They hold colour, normals, occlusion and depth, so
 * they are lit live. impostor_views.glsl has the layout. */
#pragma once

#include "render/frame/frame.h"
#include "render/vegetation/impostors/impostor_row.h"

/* What one layer of the atlas holds. */
typedef struct AtlasLayer {
    AssetKey key;
    int rows; /* that are baked, from the first */
} AtlasLayer;

/* Revisions of a world may share one, by copying this. */
typedef struct ImpostorAtlas {
    GLuint color, shape; /* texture arrays, with a layer for each tree */
    GLuint outlines;     /* a row for each tree, of the ImpostorOutline of each view */
    int view_height;     /* of a level view, in texels */
    int tree_count;
    AtlasLayer *layers;
} ImpostorAtlas;

/* Release it even after a failure. */
bool impostor_atlas_create(ImpostorAtlas *atlas, const Quality *quality, int tree_count,
                           weald_error *error);

/* The sine of the angle above the level from which the camera sees some of a row. */
float impostor_row_start(int row);

/* How many rows it takes to show trees from as high as the angle that has this sine. */
int impostor_rows_for_camera(float sine);
int impostor_rows_for_sun(float sine);

typedef struct ImpostorOrder {
    const ImpostorSubject *subjects; /* by layer */
    int rows;                        /* that each must have */
    bool begins_next;                /* one of them may get the row after those */
    bool keeps_old;                  /* a changed tree may keep its old views, if it has enough */
} ImpostorOrder;

/* Bakes what the atlas lacks of that, once for each key. */
bool impostor_atlas_bake(ImpostorAtlas *atlas, const ImpostorOrder *order, Jobs *jobs,
                         weald_error *error);

void impostor_atlas_bind(const ImpostorAtlas *atlas);

void impostor_atlas_release(ImpostorAtlas *atlas);
