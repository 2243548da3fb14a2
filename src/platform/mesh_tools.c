#include "platform/mesh_tools.h"

#include <meshoptimizer.h>

const weald_mesh_tools *mesh_tools_start(void) {
    static const weald_mesh_tools tools = {
        .encode_vertices = meshopt_encodeVertexBuffer,
        .encode_indices = meshopt_encodeIndexBuffer,
        .simplify = meshopt_simplify,
    };
    meshopt_encodeVertexVersion(0);
    meshopt_encodeIndexVersion(1);
    return &tools;
}
