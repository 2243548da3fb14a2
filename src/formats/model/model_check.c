#include "formats/model/model_check.h"

#include <string.h>

#include "base/limits.h"
#include "base/scalar.h"
#include "base/text.h"
#include "formats/marks.h"
#include "formats/model/fbx_check.h"
#include "formats/model/gltf_file.h"

#define GLTF_UNSIGNED_BYTE 5121
#define GLTF_UNSIGNED_SHORT 5123
/* What a model at the limits could need: its indices, and eight attributes to a vertex. */
#define MAX_ELEMENTS (3.0 * WEALD_MAX_MODEL_TRIANGLES + 8.0 * WEALD_MAX_MODEL_VERTICES)
/* Assimp follows nodes by recursion. */
#define MAX_NODE_DEPTH 256
/* It cuts a face into triangles in quadratic time or worse. */
#define MAX_FACE_CORNERS 1000
#define MAX_INSTANCES 100000

/* Those that change only how a surface shines or is lit do no harm. */
static bool check_extensions(const Json *root, weald_error *error) {
    static const char *const known[] = {"KHR_draco_mesh_compression", "KHR_texture_transform",
                                        "KHR_materials_", "KHR_lights_"};
    for (const Json *name = json_first_in(root, "extensionsRequired"); name; name = name->next) {
        bool is_known = name->type != JSON_STRING || gltf_changes_layout(name->text);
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
    for (const Json *accessor = json_first_in(root, "accessors"); accessor;
         accessor = accessor->next) {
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
        for (const Json *child = json_first_in(node, "children"); child; child = child->next) {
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
    const Json *first = json_first_in(root, "nodes");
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
    for (const Json *accessor = json_first_in(root, "accessors"); accessor;
         accessor = accessor->next) {
        const Json *component = json_find(accessor, "componentType");
        if (component && component->type == JSON_NUMBER &&
            strcmp(json_find(accessor, "type")->text, "VEC2") == 0) {
            import->has_byte_uvs |= component->number == GLTF_UNSIGNED_BYTE;
            import->has_short_uvs |= component->number == GLTF_UNSIGNED_SHORT;
        }
    }
}

/* A member as a count: 0 if it is absent, and past every limit if it is no count. */
static double count_in(const Json *object, const char *key) {
    const Json *count = json_find(object, key);
    if (!count) {
        return 0;
    }
    return count->type == JSON_NUMBER && count->number >= 0 ? count->number : (double)INT32_MAX;
}

static bool check_compressed(const Json *root, weald_error *error) {
    double bytes = 0;
    for (const Json *view = json_first_in(root, "bufferViews"); view; view = view->next) {
        const Json *packing = json_find(json_find(view, "extensions"), GLTF_MESHOPT);
        bytes += MAX(count_in(packing, "count"), 1) * MAX(count_in(packing, "byteStride"), 1);
    }
    return bytes <= WEALD_MAX_FILE_BYTES ||
           FAIL(error, "the model's meshopt data unpacks to more than the limit of %d MB",
                WEALD_MAX_FILE_BYTES / MEGABYTE);
}

static double count_instances(const Json *node, const double *counts, size_t accessor_count) {
    const Json *instancing = json_find(json_find(node, "extensions"), GLTF_INSTANCING);
    const Json *attributes = json_find(instancing, "attributes");
    double most = 0;
    for (const Json *each = attributes ? attributes->first : NULL; each; each = each->next) {
        if (each->type == JSON_NUMBER && each->number >= 0 &&
            each->number < (double)accessor_count) {
            most = MAX(most, counts[(size_t)each->number]);
        }
    }
    return most;
}

static bool check_instances(const Json *root, weald_error *error) {
    const Json *first = json_first_in(root, "accessors");
    const size_t accessor_count = first ? json_count(json_find(root, "accessors")) : 0;
    double *counts = allocate(accessor_count, sizeof *counts, error);
    if (!counts) {
        return false;
    }
    size_t index = 0;
    for (const Json *accessor = first; accessor; accessor = accessor->next) {
        counts[index++] = count_in(accessor, "count");
    }
    double instances = 0;
    for (const Json *node = json_first_in(root, "nodes"); node; node = node->next) {
        instances += count_instances(node, counts, accessor_count);
    }
    free(counts);
    return instances <= MAX_INSTANCES ||
           FAIL(error, "the model has more than the limit of %d instances", MAX_INSTANCES);
}

static bool check_gltf(weald_import *import, weald_error *error) {
    JsonDocument document = {0};
    weald_file chunk;
    bool ok = gltf_file_parse(import->file, &document, &chunk, error);
    if (ok && !json_find(document.values, "asset")) {
        ok = FAIL(error, "expected glTF, but the JSON has no \"asset\"");
    }
    ok = ok && check_extensions(document.values, error) &&
         check_accessors(document.values, error) && check_nodes(document.values, error) &&
         check_compressed(document.values, error) && check_instances(document.values, error);
    if (ok) {
        survey_uvs(document.values, import);
    }
    json_release(&document);
    return ok;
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
static Statement take_statement(weald_file *text) {
    Statement statement = {0};
    size_t words = 0;
    bool joined = false;
    for (size_t letters = 0; text->size > 0; *text = file_after(*text, 1)) {
        const char letter = *(const char *)text->bytes;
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

bool model_check_face(size_t corners, weald_error *error) {
    return corners <= MAX_FACE_CORNERS ||
           FAIL(error, "a face has more than the limit of %d corners; save it as triangles",
                MAX_FACE_CORNERS);
}

static bool check_obj(weald_file text, weald_error *error) {
    size_t vertices = 0;
    size_t triangles = 0;
    while (text.size > 0) {
        const Statement statement = take_statement(&text);
        if (statement.keyword == 'f' && !model_check_face(statement.arguments, error)) {
            return false;
        }
        vertices += statement.keyword == 'v';
        triangles += statement.keyword == 'f' ? MAX(statement.arguments, 3) - 2 : 0;
    }
    return model_check_counts(vertices, triangles, 0, error);
}

/* Formats that users may well try, by the start of the file, or else by its name's ending. */
static const char *name_other_format(weald_file text, const char *ending) {
    static const char *const formats[][3] = {
        {"BLENDER", ".blend", "a Blender file"},
        {"PXR-USDC", ".usdc", "a USD file"},
        {"#usda", ".usd", "a USD file"},
        {NULL, ".usdz", "a USDZ file"},
        {"ply", ".ply", "a PLY file"},
        {"solid ", ".stl", "an STL file"},
        {NULL, ".dae", "a COLLADA file"},
        {NULL, ".3ds", "a 3D Studio file"},
        {NULL, ".max", "a 3ds Max file"},
        {NULL, ".skp", "a SketchUp file"},
        {"Ogawa", ".abc", "an Alembic file"},
        {NULL, ".spm", "a SpeedTree file"},
        {"LASF", ".las", "a point cloud"},
        {NULL, ".mtl", "an OBJ's materials"},
        {"PK\x03\x04", ".zip", "a ZIP archive"},
        {"\x89PNG", ".png", "a PNG image"},
        {"\xff\xd8\xff", ".jpg", "a JPEG image"},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if ((formats[i][0] && file_starts_with(text, formats[i][0])) ||
            text_matches(ending, formats[i][1])) {
            return formats[i][2];
        }
    }
    return NULL;
}

/* An OBJ has no mark, so only its name can tell, and a data: URI has none. */
static const char *ending_of(const char *name) {
    const char *dot = name ? strrchr(name, '.') : ".obj";
    return dot ? dot : "";
}

bool model_check(weald_import *import, weald_error *error) {
    const weald_file text = file_without_utf8_mark(import->file);
    if (file_starts_with(text, UTF16_LITTLE_MARK) || file_starts_with(text, UTF16_BIG_MARK)) {
        return FAIL(error, "the file is UTF-16; save it as UTF-8");
    }
    if (file_starts_with(text, GLB_MARK) || file_starts_with(file_from_first_word(text), "{")) {
        import->format = file_starts_with(text, GLB_MARK) ? WEALD_MODEL_GLB : WEALD_MODEL_GLTF;
        return check_gltf(import, error);
    }
    const char *ending = ending_of(import->file.name);
    const char *other = name_other_format(text, ending);
    if (other) {
        return FAIL(error, "it is %s; expected a glTF, GLB, FBX or OBJ model", other);
    }
    if (file_starts_with(text, FBX_MARK) || file_starts_with(text, "; FBX") ||
        text_matches(ending, ".fbx")) {
        import->format = WEALD_MODEL_FBX;
        return fbx_check(text, error);
    }
    if (!text_matches(ending, ".obj")) {
        return FAIL(error, "expected a glTF, GLB, FBX or OBJ model");
    }
    import->format = WEALD_MODEL_OBJ;
    return check_obj(text, error);
}
