/* The meshes that the ground's tiles are instances of. Their shaders give them their heights. */
#pragma once

#include "render/frame/frame.h"

typedef enum GroundMeshId {
    GROUND_MESH_QUARTER,
    GROUND_MESH_BLOCK,
    GROUND_MESH_SKIRT,
    GROUND_MESH_RIBBON,
    GROUND_MESH_COUNT,
} GroundMeshId;

typedef struct GroundMesh {
    Geometry geometry;
    IndexRange range; /* all of it */
} GroundMesh;

GroundMesh ground_mesh_create(GroundMeshId id);
