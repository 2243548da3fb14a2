/* A second set of texture coordinates for a tree, in which no two triangles overlap. */
#pragma once

#include "assets/tree/tree.h"

/* 0 to 65535 stand for 0 to 1. */
typedef struct LightmapUv {
    uint16_t u, v;
} LightmapUv;

/* Returns one for each vertex of each part in turn, to free(), or NULL. */
LightmapUv *lightmap_layout(const TreeMesh *mesh, weald_error *error);
