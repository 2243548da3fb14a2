#include "formats/model/gltf_file.h"

#include <string.h>

#include "base/text.h"
#include "formats/marks.h"

#define GLB_HEADER 12 /* bytes */
#define CHUNK_HEADER 8

bool gltf_changes_layout(const char *extension) {
    static const char *const names[] = {GLTF_MESHOPT, GLTF_QUANTIZATION, GLTF_INSTANCING, GLTF_WEBP,
                                        NULL};
    return text_find(names, extension) >= 0;
}

/* The contents of the chunk that begins at `offset`. Empty if it is cut short. */
static weald_file chunk_at(weald_file file, size_t offset) {
    uint32_t size = 0;
    if (file.size < offset + CHUNK_HEADER) {
        return (weald_file){0};
    }
    const uint8_t *start = (const uint8_t *)file.bytes + offset;
    memcpy(&size, start, sizeof size);
    const bool fits = size <= file.size - offset - CHUNK_HEADER;
    return (weald_file){start + CHUNK_HEADER, fits ? size : 0, NULL};
}

bool gltf_file_parse(weald_file file, JsonDocument *document, weald_file *chunk,
                     weald_error *error) {
    *chunk = (weald_file){0};
    if (!file_starts_with(file, GLB_MARK)) {
        const weald_file text = file_without_utf8_mark(file);
        return json_parse(document, "its JSON", text.bytes, text.size, error);
    }
    const weald_file json = chunk_at(file, GLB_HEADER);
    if (json.size == 0) {
        return FAIL(error, "the GLB is cut short");
    }
    *chunk = chunk_at(file, GLB_HEADER + CHUNK_HEADER + json.size);
    const char *text = json.bytes;
    const char *zero = memchr(text, 0, json.size); /* some writers pad it with zeros */
    return json_parse(document, "its JSON", text, zero ? (size_t)(zero - text) : json.size, error);
}
