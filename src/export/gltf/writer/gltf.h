/* Builds a binary glTF file in memory. Anything may be added in any order, and is known afterward
 * by its index. After a failure it adds no more, so check once, in gltf_write(). */
#pragma once

#include "base/memory.h"
#include "formats/json/json_writer.h"

#define GLTF_NONE (-1) /* in place of an index */

/* The file's top-level arrays. */
typedef enum GltfList {
    GLTF_SCENES,
    GLTF_NODES,
    GLTF_MESHES,
    GLTF_MATERIALS,
    GLTF_TEXTURES,
    GLTF_SAMPLERS,
    GLTF_IMAGES,
    GLTF_ACCESSORS,
    GLTF_BUFFER_VIEWS,
    GLTF_LIST_COUNT,
} GltfList;

typedef enum GltfExtension {
    GLTF_SPECULAR,
    GLTF_MSFT_LOD,
    GLTF_INSTANCING, /* the only one that a file requires */
    GLTF_EXTENSION_COUNT,
} GltfExtension;

/* A texture that is already in the file. */
typedef struct GltfKnownTexture {
    uint64_t digest; /* of its pixels, and how they are stored and sampled */
    int index;
} GltfKnownTexture;

typedef struct Gltf {
    Bytes lists[GLTF_LIST_COUNT]; /* JSON objects, with commas between */
    int counts[GLTF_LIST_COUNT];
    bool uses[GLTF_EXTENSION_COUNT];
    Bytes binary;
    ARRAY_OF(GltfKnownTexture) textures;
    weald_sink open_list;
    JsonWriter json; /* writes the members of the open entry */
} Gltf;

/* Errors go to *error from now on. The builder must stay where it is. */
void gltf_start(Gltf *gltf, weald_error *error);

/* Opens a new entry of a list, and returns its index. Only one may be open at a time. */
int gltf_begin(Gltf *gltf, GltfList list);
void gltf_end(Gltf *gltf);

/* Members of the open entry. */
void gltf_number(Gltf *gltf, const char *key, double number);
void gltf_text(Gltf *gltf, const char *key, const char *text);
void gltf_true(Gltf *gltf, const char *key);
void gltf_floats(Gltf *gltf, const char *key, const float *numbers, size_t count);
void gltf_integers(Gltf *gltf, const char *key, const int *numbers, size_t count);

/* Opens a member that is an object. gltf_end() closes it. */
void gltf_object(Gltf *gltf, const char *key);

/* Opens the open entry's one extension. */
void gltf_begin_extension(Gltf *gltf, GltfExtension extension);
void gltf_end_extension(Gltf *gltf);

/* Returns zeroed memory to free(), or NULL, which fails the file. */
void *gltf_allocate(Gltf *gltf, size_t count, size_t size);

typedef enum GltfTarget {
    GLTF_NO_TARGET = 0,
    GLTF_VERTICES = 34962,
    GLTF_INDICES = 34963,
} GltfTarget;

/* Adds `size` bytes to the binary chunk and a view of them. Returns where to write them, which
 * lasts until the next view is added, or NULL after a failure. */
void *gltf_add_view(Gltf *gltf, size_t size, GltfTarget target, int *view);

/* Writes the file, whose default scene is the first. Sets *bytes to its size. */
bool gltf_write(Gltf *gltf, const weald_sink *sink, size_t *bytes);

void gltf_release(Gltf *gltf);
