/* Builds a binary glTF file in memory. Anything may be added in any order, and is known afterward
 * by its index. After a failure it adds no more, so check once, in gltf_write(). */
#pragma once

#include "base/memory.h"
#include "base/vec.h"
#include "formats/json/json_writer.h"

#define GLTF_NONE (-1) /* in place of an index */

/* The file's top-level arrays. */
typedef enum GltfList {
    GLTF_SCENES,
    GLTF_NODES,
    GLTF_CAMERAS,
    GLTF_MESHES,
    GLTF_MATERIALS,
    GLTF_TEXTURES,
    GLTF_SAMPLERS,
    GLTF_IMAGES,
    GLTF_ACCESSORS,
    GLTF_BUFFER_VIEWS,
    GLTF_LIGHTS, /* which lies within its extension */
    GLTF_LIST_COUNT,
} GltfList;

typedef enum GltfExtension {
    GLTF_SPECULAR,
    GLTF_DIFFUSE_TRANSMISSION,
    GLTF_PUNCTUAL_LIGHTS,
    GLTF_MSFT_LOD,
    GLTF_INSTANCING, /* a file that uses this or a later one requires it */
    GLTF_QUANTIZATION,
    GLTF_MESHOPT,
    GLTF_EXTENSION_COUNT,
} GltfExtension;

/* Something that is already in the file, and need not be stored again. */
typedef struct GltfKnown {
    uint64_t digest; /* of its contents, and how they are stored */
    int index;
} GltfKnown;

typedef ARRAY_OF(GltfKnown) GltfKnownList;

/* A view of 16-bit indices that are not compressed. */
typedef struct GltfIndexRun {
    int view;
    size_t offset, size; /* bytes of the binary chunk */
} GltfIndexRun;

/* A picture as it was encoded for one file, which others may then copy. */
typedef struct GltfEncoded {
    uint64_t digest;
    Bytes file;
} GltfEncoded;

typedef ARRAY_OF(GltfEncoded) GltfEncodedList;

typedef struct Gltf {
    bool quantizes;                /* directions are stored as small integers */
    bool reduces_colors;           /* painted leaves may be stored in 256 colours */
    const weald_mesh_tools *codec; /* NULL unless arrays are compressed */
    size_t decoded_size;           /* of all the compressed arrays, in bytes */
    Bytes lists[GLTF_LIST_COUNT];  /* JSON objects, with commas between */
    int counts[GLTF_LIST_COUNT];
    bool uses[GLTF_EXTENSION_COUNT];
    Bytes binary;
    GltfKnownList textures, accessors;
    GltfEncodedList *encoded; /* NULL, unless the caller shares one among its files */
    ARRAY_OF(GltfIndexRun) index_runs;
    weald_sink open_list;
    JsonWriter json; /* writes the members of the open entry */
} Gltf;

/* `def` says how arrays are stored. Errors go to *error from now on. The builder must stay where
 * it is. */
void gltf_start(Gltf *gltf, const weald_export_def *def, weald_error *error);

/* The index of what has that digest, or GLTF_NONE. */
int gltf_recall(const GltfKnownList *known, uint64_t digest);

/* Returns `index`. */
int gltf_remember(Gltf *gltf, GltfKnownList *known, uint64_t digest, int index);

/* Opens a new entry of a list, and returns its index. Only one may be open at a time. */
int gltf_begin(Gltf *gltf, GltfList list);
void gltf_end(Gltf *gltf);

/* Opens an object in a list of the caller's, as gltf_begin() does in one of the file's. */
void gltf_begin_in(Gltf *gltf, Bytes *list);

/* Members of the open entry. */
void gltf_list(Gltf *gltf, const char *key, const Bytes *list);
void gltf_boolean(Gltf *gltf, const char *key, bool value);
void gltf_vec3(Gltf *gltf, const char *key, Vec3 vector);
void gltf_region(Gltf *gltf, const char *key, weald_region region); /* as [x0, z0, x1, z1] */
void gltf_rounded_number(Gltf *gltf, const char *key, double number, int decimals);
void gltf_rounded(Gltf *gltf, const char *key, const double *numbers, size_t count, int decimals);
void gltf_number(Gltf *gltf, const char *key, double number);
void gltf_text(Gltf *gltf, const char *key, const char *text);
void gltf_true(Gltf *gltf, const char *key);
void gltf_floats(Gltf *gltf, const char *key, const float *numbers, size_t count);
void gltf_integers(Gltf *gltf, const char *key, const int *numbers, size_t count);

/* Opens a member that is an object. gltf_end() closes it. */
void gltf_object(Gltf *gltf, const char *key);

/* Opens extras.weald. */
void gltf_begin_extras(Gltf *gltf);
void gltf_end_extras(Gltf *gltf);

/* Opens a member that is an array. Call gltf_next_element() before writing each element. */
void gltf_begin_array(Gltf *gltf, const char *key);
void gltf_next_element(Gltf *gltf, size_t index);
void gltf_end_array(Gltf *gltf);

/* Opens one member of an open "extensions" object. gltf_end() closes it. */
void gltf_extension_member(Gltf *gltf, GltfExtension extension);

/* Opens the open entry's one extension. */
void gltf_begin_extension(Gltf *gltf, GltfExtension extension);
void gltf_end_extension(Gltf *gltf);

/* Returns zeroed memory to free(), or NULL, which fails the file. */
void *gltf_allocate(Gltf *gltf, size_t count, size_t size);

/* Appends to the binary chunk, and returns the offset there. */
size_t gltf_add_bytes(Gltf *gltf, const void *bytes, size_t size);

/* Writes the file, whose default scene is the first. Sets *bytes to its size. */
bool gltf_write(Gltf *gltf, const weald_sink *sink, size_t *bytes);

void gltf_release(Gltf *gltf);
