/* A glTF whose JSON is being changed, and which gains one buffer for the arrays that are made. */
#pragma once

#include "formats/json/json.h"
#include "platform/assimp/files.h"

#define GLTF_FLOAT 5126

/* One of the root's lists, with its items by index. */
typedef struct GltfList {
    Json *array;
    ARRAY_OF(void *) index; /* each is a Json */
} GltfList;

/* After a failure its functions do no harm, and `failed` stays set, so check once, at the end. */
typedef struct GltfEdit {
    ImportFiles *files;
    JsonDocument document;
    GltfList buffers, views, accessors, nodes;
    size_t made_buffer; /* the index of the new one */
    Bytes made;
    ARRAY_OF(void *) owned; /* the values and texts that were added */
    Json spare;             /* stands for one that there was no memory for */
    bool failed;
    weald_error *error;
} GltfEdit;

/* Release it even after a failure. */
bool gltf_edit_open(GltfEdit *edit, ImportFiles *files, weald_error *error);

/* Adds the JSON, under `name`, and the new buffer to the import's files. */
bool gltf_edit_finish(GltfEdit *edit, const char *name);

void gltf_edit_release(GltfEdit *edit);

/* Fails the edit, unless it has failed already. */
void gltf_edit_fail(GltfEdit *edit, const char *message);

/* A member as a count, an offset or an index, or `absent`. One that is unsound is INT32_MAX. */
size_t gltf_size(const Json *object, const char *key, size_t absent);

/* The item that a number names. NULL, and a failure, if there is none. */
Json *gltf_item(GltfEdit *edit, const GltfList *list, const Json *number);

/* The object's extension of that name, or NULL. */
Json *gltf_extension(const Json *object, const char *name);

/* Gives an object a member, in place of any with that key, or for a NULL key an array
 * a first item. */
Json *gltf_put(GltfEdit *edit, Json *holder, const char *key, JsonType type);
void gltf_put_number(GltfEdit *edit, Json *holder, const char *key, double number);
void gltf_put_text(GltfEdit *edit, Json *holder, const char *key, const char *text);
void gltf_remove(Json *object, const char *key);

/* Adds an empty object to the end of a list. */
Json *gltf_append(GltfEdit *edit, GltfList *list);

/* Copies bytes to the new buffer, and makes `view` a view of them. */
void gltf_point_view(GltfEdit *edit, Json *view, const void *bytes, size_t size);

/* The bytes that an object's `buffer`, `byteOffset` and `byteLength` name, until more are made. */
weald_file gltf_view_bytes(GltfEdit *edit, const Json *view);

/* gltf_accessor.c: an accessor's elements as floats, to free. NULL after a failure. */
float *gltf_read_floats(GltfEdit *edit, const Json *accessor, size_t *count, size_t *width);

/* Makes `accessor` one of these floats. */
void gltf_write_floats(GltfEdit *edit, Json *accessor, const float *floats, size_t total);
