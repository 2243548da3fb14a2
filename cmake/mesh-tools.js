// An Emscripten library that passes the calls of src/platform/browser_mesh_tools.c on to the
// functions that web/studio/export/mesh-tools.ts gives the module.
/* global mergeInto, LibraryManager, Module */
mergeInto(LibraryManager.library, {
  script_encode_vertices: function (buffer, room, vertices, count, size) {
    return Module['meshTools']['encodeVertices'](buffer, room, vertices, count, size);
  },
  script_encode_indices: function (buffer, room, indices, count) {
    return Module['meshTools']['encodeIndices'](buffer, room, indices, count);
  },
  script_simplify: function (result, indices, count, positions, vertices, stride, wanted, error) {
    const simplify = Module['meshTools']['simplify'];
    return simplify(result, indices, count, positions, vertices, stride, wanted, error);
  },
});
