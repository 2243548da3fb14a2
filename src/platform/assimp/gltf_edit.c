#include "platform/assimp/gltf_edit.h"

#include <string.h>

#include "base/scalar.h"
#include "formats/json/json_writer.h"
#include "formats/model/gltf_file.h"

/* What Assimp asks for the two buffers that are no file. */
#define CHUNK_NAME "weald-chunk.bin"
#define MADE_NAME "weald-made.bin"
#define ALIGNMENT 4

void gltf_edit_fail(GltfEdit *edit, const char *message) {
    if (!edit->failed) {
        error_set(edit->error, "%s", message);
    }
    edit->failed = true;
}

static size_t as_size(const Json *value) {
    const bool is_sound =
        value->type == JSON_NUMBER && value->number >= 0 && value->number < INT32_MAX;
    return is_sound ? (size_t)value->number : INT32_MAX;
}

size_t gltf_size(const Json *object, const char *key, size_t absent) {
    const Json *value = json_find(object, key);
    return value ? as_size(value) : absent;
}

Json *gltf_item(GltfEdit *edit, const GltfList *list, const Json *number) {
    if (!number || as_size(number) >= list->index.count) {
        gltf_edit_fail(edit, "the model names a buffer, view, accessor or node that is not there");
        return NULL;
    }
    return list->index.items[as_size(number)];
}

Json *gltf_extension(const Json *object, const char *name) {
    return json_find(json_find(object, "extensions"), name);
}

/* Zeroed memory that lasts as long as the edit, or NULL. */
static void *own(GltfEdit *edit, size_t size) {
    void *memory = edit->failed ? NULL : allocate(1, size, edit->error);
    if (!memory || !ARRAY_PUSH(&edit->owned, memory, edit->error)) {
        free(memory);
        edit->failed = true;
        return NULL;
    }
    return memory;
}

void gltf_remove(Json *object, const char *key) {
    for (Json **link = &object->first; *link;) {
        if ((*link)->key && strcmp((*link)->key, key) == 0) {
            *link = (*link)->next;
        } else {
            link = &(*link)->next;
        }
    }
}

Json *gltf_put(GltfEdit *edit, Json *holder, const char *key, JsonType type) {
    if (!holder || holder->type != (key ? JSON_OBJECT : JSON_ARRAY)) {
        gltf_edit_fail(edit, "the model's JSON is not laid out as glTF's is");
        return &edit->spare;
    }
    Json *value = own(edit, sizeof *value);
    if (!value) {
        return &edit->spare;
    }
    if (key) {
        gltf_remove(holder, key);
    }
    *value = (Json){.type = type, .key = key, .next = holder->first};
    holder->first = value;
    return value;
}

void gltf_put_number(GltfEdit *edit, Json *holder, const char *key, double number) {
    gltf_put(edit, holder, key, JSON_NUMBER)->number = number;
}

void gltf_put_text(GltfEdit *edit, Json *holder, const char *key, const char *text) {
    char *copy = own(edit, strlen(text) + 1);
    if (copy) {
        gltf_put(edit, holder, key, JSON_STRING)->text = memcpy(copy, text, strlen(text) + 1);
    }
}

Json *gltf_append(GltfEdit *edit, GltfList *list) {
    Json *item = own(edit, sizeof *item);
    if (!item || !ARRAY_PUSH(&list->index, item, edit->error)) {
        edit->failed = true;
        return &edit->spare;
    }
    Json *before = list->index.count > 1 ? list->index.items[list->index.count - 2] : NULL;
    item->type = JSON_OBJECT;
    *(before ? &before->next : &list->array->first) = item;
    return item;
}

void gltf_point_view(GltfEdit *edit, Json *view, const void *bytes, size_t size) {
    static const uint8_t padding[ALIGNMENT] = {0};
    gltf_put_number(edit, view, "buffer", (double)edit->made_buffer);
    gltf_put_number(edit, view, "byteOffset", (double)edit->made.count);
    gltf_put_number(edit, view, "byteLength", (double)size);
    edit->failed = edit->failed || !bytes_append(&edit->made, bytes, size, edit->error) ||
                   !bytes_append(&edit->made, padding, ALIGNMENT - size % ALIGNMENT, edit->error);
}

weald_file gltf_view_bytes(GltfEdit *edit, const Json *view) {
    weald_file whole = {edit->made.items, edit->made.count, NULL};
    if (gltf_size(view, "buffer", INT32_MAX) != edit->made_buffer) {
        const Json *uri =
            json_find(gltf_item(edit, &edit->buffers, json_find(view, "buffer")), "uri");
        if (!uri || uri->type != JSON_STRING) {
            gltf_edit_fail(edit, "one of the model's buffers has no data");
        } else if (!edit->failed) {
            edit->failed = !import_files_read(edit->files, uri->text, &whole, edit->error);
        }
    }
    const size_t offset = gltf_size(view, "byteOffset", 0);
    const size_t size = gltf_size(view, "byteLength", 0);
    if (edit->failed || size == 0 || offset + size > whole.size) {
        gltf_edit_fail(edit, "one of the model's buffers is cut short");
        return (weald_file){0};
    }
    return (weald_file){(const uint8_t *)whole.bytes + offset, size, NULL};
}

static void index_list(GltfEdit *edit, GltfList *list, const char *key) {
    Json *root = edit->document.values;
    list->array = json_find(root, key);
    if (!list->array || list->array->type != JSON_ARRAY) {
        list->array = gltf_put(edit, root, key, JSON_ARRAY);
    }
    for (Json *item = list->array->first; item && !edit->failed; item = item->next) {
        edit->failed = !ARRAY_PUSH(&list->index, item, edit->error);
    }
}

bool gltf_edit_open(GltfEdit *edit, ImportFiles *files, weald_error *error) {
    *edit = (GltfEdit){.files = files, .error = error};
    weald_file chunk;
    if (!gltf_file_parse(files->import->file, &edit->document, &chunk, error)) {
        return false;
    }
    index_list(edit, &edit->buffers, "buffers");
    index_list(edit, &edit->views, "bufferViews");
    index_list(edit, &edit->accessors, "accessors");
    index_list(edit, &edit->nodes, "nodes");
    edit->made_buffer = edit->buffers.index.count;
    Json *first = edit->buffers.array->first;
    if (first && chunk.size > 0 && !json_find(first, "uri")) {
        gltf_put_text(edit, first, "uri", CHUNK_NAME);
        edit->failed = edit->failed || !import_files_add(files, CHUNK_NAME, chunk, error);
    }
    return !edit->failed;
}

static void write_value(JsonWriter *writer, const Json *value) {
    if (value->type == JSON_NUMBER) {
        json_write_number(writer, value->number);
    } else if (value->type == JSON_STRING) {
        json_write_string(writer, value->text);
    } else if (value->type == JSON_BOOL) {
        json_write_raw(writer, value->truth ? "true" : "false");
    } else if (value->type == JSON_NULL) {
        json_write_raw(writer, "null");
    } else {
        json_write_raw(writer, value->type == JSON_ARRAY ? "[" : "{");
        for (const Json *inner = value->first; inner; inner = inner->next) {
            if (inner->key) {
                json_write_string(writer, inner->key);
                json_write_raw(writer, ":");
            }
            write_value(writer, inner);
            json_write_raw(writer, inner->next ? "," : "");
        }
        json_write_raw(writer, value->type == JSON_ARRAY ? "]" : "}");
    }
}

bool gltf_edit_finish(GltfEdit *edit, const char *name) {
    Json *buffer = gltf_append(edit, &edit->buffers);
    gltf_put_text(edit, buffer, "uri", MADE_NAME);
    gltf_put_number(edit, buffer, "byteLength", (double)edit->made.count);
    if (edit->failed) {
        return false;
    }
    Bytes text = {0};
    const weald_sink sink = bytes_sink(&text);
    JsonWriter writer = {.sink = &sink, .error = edit->error};
    write_value(&writer, edit->document.values);
    const weald_file json = {text.items, text.count, NULL};
    const weald_file made = {edit->made.items, edit->made.count, NULL};
    const bool added = !writer.failed && import_files_add(edit->files, name, json, edit->error) &&
                       import_files_add(edit->files, MADE_NAME, made, edit->error);
    free(text.items);
    return added;
}

void gltf_edit_release(GltfEdit *edit) {
    for (size_t i = 0; i < edit->owned.count; i++) {
        free(edit->owned.items[i]);
    }
    free((void *)edit->owned.items);
    free((void *)edit->buffers.index.items);
    free((void *)edit->views.index.items);
    free((void *)edit->accessors.index.items);
    free((void *)edit->nodes.index.items);
    free(edit->made.items);
    json_release(&edit->document);
}
