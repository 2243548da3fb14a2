// An Emscripten library that passes the calls of src/platform/browser/script_calls.c and
// src/formats/image/codecs.h on to the functions that web/studio/export/mesh-tools.ts and
// web/engine/codecs.ts give the module. A page exports nothing, so it never calls these.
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
  codec_deflate: function (bytes, count, level, onlyRuns, size) {
    return Module['codecs']['deflate'](bytes, count, level, onlyRuns, size);
  },
  codec_jpeg: function (pixels, width, height, channels, quality, halvesColor, size) {
    return Module['codecs']['jpeg'](pixels, width, height, channels, quality, halvesColor, size);
  },
});
