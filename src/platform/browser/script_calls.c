/* In the studio, the script runs meshoptimizer's
 * own WebAssembly (web/studio/export/mesh-tools.ts). */
#include "platform/mesh_tools.h"

/* cmake/script-calls.js defines these. */
size_t script_encode_vertices(unsigned char *buffer, size_t buffer_size, const void *vertices,
                              size_t vertex_count, size_t vertex_size);
size_t script_encode_indices(unsigned char *buffer, size_t buffer_size, const unsigned int *indices,
                             size_t index_count);
size_t script_simplify(unsigned int *destination, const unsigned int *indices, size_t index_count,
                       const float *positions, size_t vertex_count, size_t stride,
                       size_t target_index_count, float target_error, unsigned int options,
                       float *result_error);

const weald_mesh_tools *mesh_tools_start(void) {
    static const weald_mesh_tools tools = {script_encode_vertices, script_encode_indices,
                                           script_simplify};
    return &tools;
}
