#include "formats/model/model_check.h"

#include <string.h>

#include "base/limits.h"
#include "base/scalar.h"
#include "base/text.h"
#include "formats/json/json.h"

#define GLB_MARK "glTF"
#define GLB_JSON_SIZE_AT 12 /* bytes into the file */
#define GLB_JSON_AT 20
#define GLTF_UNSIGNED_BYTE 5121
#define GLTF_UNSIGNED_SHORT 5123
/* What a model at the limits could need: its indices, and eight attributes to a vertex. */
#define MAX_ELEMENTS (3.0 * WEALD_MAX_MODEL_TRIANGLES + 8.0 * WEALD_MAX_MODEL_VERTICES)
/* Assimp follows nodes by recursion, and cuts a face into triangles in quadratic time or worse. */
#define MAX_NODE_DEPTH 256
#define MAX_FACE_CORNERS 1000

typedef struct Text {
    const char *start;
    size_t size;
} Text;

static bool starts_with(Text text, const char *mark) {
    return text.size >= strlen(mark) && memcmp(text.start, mark, strlen(mark)) == 0;
}

static Text after(Text text, size_t count) {
    return (Text){text.start + count, text.size - count};
}

static const Json *first_in(const Json *object, const char *key) {
    const Json *list = json_find(object, key);
    return list && list->type == JSON_ARRAY ? list->first : NULL;
}

/* Those that change only how a surface shines or is lit do no harm. */
static bool check_extensions(const Json *root, weald_error *error) {
    static const char *const known[] = {"KHR_draco_mesh_compression", "KHR_texture_transform",
                                        "KHR_materials_", "KHR_lights_"};
    for (const Json *name = first_in(root, "extensionsRequired"); name; name = name->next) {
        bool is_known = name->type != JSON_STRING;
        for (size_t i = 0; !is_known && i < COUNT_OF(known); i++) {
            is_known = strncmp(name->text, known[i], strlen(known[i])) == 0;
        }
        if (!is_known) {
            return FAIL(error, "the model needs %s, which Weald cannot read; save it without",
                        text_excerpt(name->text).text);
        }
    }
    return true;
}

static bool check_accessors(const Json *root, weald_error *error) {
    double elements = 0;
    for (const Json *accessor = first_in(root, "accessors"); accessor; accessor = accessor->next) {
        const Json *count = json_find(accessor, "count");
        const Json *type = json_find(accessor, "type");
        if (!count || count->type != JSON_NUMBER || !type || type->type != JSON_STRING) {
            return FAIL(error, "line %d: an accessor lacks its count or its type", accessor->line);
        }
        const size_t number = (size_t)clamp(count->number, 0, INT32_MAX);
        const bool is_scalar = strcmp(type->text, "SCALAR") == 0;
        if (!model_check_counts(is_scalar ? 0 : number, number / 3, 0, error)) {
            return false;
        }
        elements += (double)number;
    }
    return elements <= MAX_ELEMENTS ||
           FAIL(error, "the model holds more than the limit of %d vertices and %d triangles allows",
                WEALD_MAX_MODEL_VERTICES, WEALD_MAX_MODEL_TRIANGLES);
}

/* Fills `parents` with each node's parent, counted from 1. Assimp would copy a shared node, and a
 * chain of those doubles at each step. */
static bool find_parents(const Json *first, size_t *parents, size_t count, weald_error *error) {
    size_t number = 1;
    for (const Json *node = first; node; node = node->next, number++) {
        for (const Json *child = first_in(node, "children"); child; child = child->next) {
            if (child->type != JSON_NUMBER || child->number < 0 || child->number >= (double)count) {
                return FAIL(error, "line %d: a node's child is not there", child->line);
            }
            if (parents[(size_t)child->number] != 0) {
                return FAIL(error, "line %d: a node has two parents", child->line);
            }
            parents[(size_t)child->number] = number;
        }
    }
    return true;
}

static bool check_depth(const size_t *parents, size_t node, weald_error *error) {
    for (int depth = 1; parents[node] != 0; depth++) {
        if (depth == MAX_NODE_DEPTH) {
            return FAIL(error, "the nodes form a loop, or nest deeper than the limit of %d",
                        MAX_NODE_DEPTH);
        }
        node = parents[node] - 1;
    }
    return true;
}

static bool check_nodes(const Json *root, weald_error *error) {
    const Json *first = first_in(root, "nodes");
    const size_t count = first ? json_count(json_find(root, "nodes")) : 0;
    size_t *parents = allocate(count, sizeof *parents, error);
    bool ok = parents && find_parents(first, parents, count, error);
    for (size_t node = 0; ok && node < count; node++) {
        ok = check_depth(parents, node, error);
    }
    free(parents);
    return ok;
}

static void survey_uvs(const Json *root, weald_import *import) {
    for (const Json *accessor = first_in(root, "accessors"); accessor; accessor = accessor->next) {
        const Json *component = json_find(accessor, "componentType");
        if (component && component->type == JSON_NUMBER &&
            strcmp(json_find(accessor, "type")->text, "VEC2") == 0) {
            import->has_byte_uvs |= component->number == GLTF_UNSIGNED_BYTE;
            import->has_short_uvs |= component->number == GLTF_UNSIGNED_SHORT;
        }
    }
}

static bool check_gltf(Text text, weald_import *import, weald_error *error) {
    JsonDocument document = {0};
    bool ok = json_parse(&document, "its JSON", text.start, text.size, error);
    if (ok && !json_find(document.values, "asset")) {
        ok = FAIL(error, "expected glTF, but the JSON has no \"asset\"");
    }
    ok = ok && check_extensions(document.values, error) &&
         check_accessors(document.values, error) && check_nodes(document.values, error);
    if (ok) {
        survey_uvs(document.values, import);
    }
    json_release(&document);
    return ok;
}

static bool check_glb(Text file, weald_import *import, weald_error *error) {
    uint32_t size = 0;
    if (file.size >= GLB_JSON_AT) {
        memcpy(&size, file.start + GLB_JSON_SIZE_AT, sizeof size);
    }
    if (size == 0 || size > file.size - GLB_JSON_AT) {
        return FAIL(error, "the GLB is cut short");
    }
    const char *json = file.start + GLB_JSON_AT;
    const char *zero = memchr(json, 0, size); /* some writers pad it with zeros */
    return check_gltf((Text){json, zero ? (size_t)(zero - json) : size}, import, error);
}

static bool is_one_of(char letter, const char *letters) {
    return letter != '\0' && strchr(letters, letter);
}

/* A line of an OBJ, by its first word and the number of words after that. */
typedef struct Statement {
    char keyword; /* 0 unless it is one letter long */
    size_t arguments;
} Statement;

/* Moves past the line, and any that a backslash joins to it. */
static Statement take_statement(Text *text) {
    Statement statement = {0};
    size_t words = 0;
    bool joined = false;
    for (size_t letters = 0; text->size > 0; *text = after(*text, 1)) {
        const char letter = *text->start;
        if (is_one_of(letter, "\r\n") && !joined && words > 0) {
            break;
        }
        joined = letter == '\\' || (joined && letter == '\r');
        letters = is_one_of(letter, " \t\r\n\\") ? 0 : letters + 1;
        words += letters == 1;
        if (words == 1 && letters > 0) {
            statement.keyword = letters == 1 ? letter : '\0';
        }
    }
    statement.arguments = words > 0 ? words - 1 : 0;
    return statement;
}

static bool check_obj(Text text, weald_error *error) {
    size_t vertices = 0;
    size_t triangles = 0;
    while (text.size > 0) {
        const Statement statement = take_statement(&text);
        if (statement.keyword == 'f' && statement.arguments > MAX_FACE_CORNERS) {
            return FAIL(error, "a face has more than the limit of %d corners; save it as triangles",
                        MAX_FACE_CORNERS);
        }
        vertices += statement.keyword == 'v';
        triangles += statement.keyword == 'f' ? MAX(statement.arguments, 3) - 2 : 0;
    }
    return model_check_counts(vertices, triangles, 0, error);
}

bool model_check(weald_import *import, weald_error *error) {
    Text text = {import->file.bytes, import->file.size};
    if (starts_with(text, GLB_MARK)) {
        import->format = WEALD_MODEL_GLB;
        return check_glb(text, import, error);
    }
    text = after(text, starts_with(text, UTF8_MARK) ? strlen(UTF8_MARK) : 0);
    Text trimmed = text;
    while (trimmed.size > 0 && strchr(" \t\r\n", *trimmed.start)) {
        trimmed = after(trimmed, 1);
    }
    if (starts_with(trimmed, "{")) {
        import->format = WEALD_MODEL_GLTF;
        return check_gltf(text, import, error);
    }
    /* An OBJ has no mark, so only its name can tell, and a data: URI has none. */
    const char *extension = import->file.name ? strrchr(import->file.name, '.') : ".obj";
    if (!extension || !text_matches(extension, ".obj")) {
        return FAIL(error, "expected a glTF, GLB or OBJ model");
    }
    import->format = WEALD_MODEL_OBJ;
    return check_obj(text, error);
}
