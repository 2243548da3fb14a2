#include "settings/digest.h"

#include <string.h>

#include "base/hash.h"

typedef struct Walk {
    uint64_t digest;
    const ParamEffect *effects;
    unsigned bits;
    char path[PARAM_PATH_SIZE];
} Walk;

/* With its size first, so that it cannot run into the next value. */
static void add_bytes(Walk *walk, const void *bytes, uint64_t size) {
    walk->digest = digest_bytes(digest_bytes(walk->digest, &size, sizeof size), bytes, size);
}

static void add_text(Walk *walk, const char *text) {
    add_bytes(walk, text, strlen(text));
}

/* Every NaN is the same here, and so are both zeros. */
static void add_numbers(Walk *walk, const Param *param, const void *field) {
    for (int i = 0; i < MAX(param->count, 1); i++) {
        const double number = param_get_number(param, field, i) + 0.0;
        add_bytes(walk, &number, is_set(number) ? sizeof number : 0);
    }
}

static void add_file(Walk *walk, const Bytes *file) {
    add_bytes(walk, file ? file->items : NULL, file ? file->count : 0);
}

static void add_image(Walk *walk, const Bitmap *image) {
    add_text(walk, image && image->built_in ? image->built_in : "");
    add_file(walk, image ? &image->file : NULL);
}

static void add_names(Walk *walk, const ParamTable *table, const ParamMap *map) {
    for (size_t i = 0; i < map->count; i++) {
        add_text(walk, param_map_entry(table, map, i));
    }
    add_text(walk, "");
}

/* Leaves aside what is within a def that the field holds. */
static void add_outline(Walk *walk, const Param *param, const void *field) {
    switch (param->type) {
    case PARAM_NUMBER:
    case PARAM_INT:
        add_numbers(walk, param, field);
        break;
    case PARAM_BOOL:
        add_bytes(walk, field, sizeof(bool));
        break;
    case PARAM_CHOICE:
    case PARAM_COLOR:
        add_bytes(walk, field, sizeof(uint32_t));
        break;
    case PARAM_NAME:
        add_text(walk, field);
        break;
    case PARAM_POINTS:
        add_bytes(walk, ((const PointList *)field)->items,
                  ((const PointList *)field)->count * sizeof(Point));
        if (((const PointList *)field)->details) {
            add_bytes(walk, ((const PointList *)field)->details,
                      ((const PointList *)field)->count * sizeof(PointDetail));
        }
        break;
    case PARAM_TABLE_FILE:
        add_file(walk, *(Table *const *)field ? &(*(Table *const *)field)->file : NULL);
        break;
    case PARAM_IMAGE:
        add_image(walk, *(Bitmap *const *)field);
        break;
    case PARAM_MODEL:
        add_file(walk, *(Model *const *)field ? &(*(Model *const *)field)->file : NULL);
        break;
    case PARAM_MAP:
        add_names(walk, param->table, field);
        break;
    case PARAM_SOURCE:
        add_text(walk, *(void *const *)field ? param->key : "");
        break;
    case PARAM_GROUP:
        break;
    }
}

/* `prefix` is the length of the part of the path that leads to the def. */
static void add_def(Walk *walk, const ParamTable *table, const void *def, size_t prefix) {
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        const void *field = param_field(param, def);
        size_t length = param_path_put(walk->path, prefix, param->key);
        if (param_effect_bits(walk->effects, walk->path) & walk->bits) {
            add_outline(walk, param, field);
        }
        length = param_path_put(walk->path, length, param_path_joint(param));
        if (param->type == PARAM_GROUP) {
            add_def(walk, param->table, field, length);
        } else if (param->type == PARAM_SOURCE && *(void *const *)field) {
            add_def(walk, param->table, *(void *const *)field, length);
        }
        for (size_t i = 0; param->type == PARAM_MAP && i < ((const ParamMap *)field)->count; i++) {
            add_def(walk, param->table, param_map_entry(param->table, field, i), length);
        }
    }
}

uint64_t params_digest(uint64_t digest, const ParamTable *table, const void *def,
                       const ParamEffect *effects, unsigned bits) {
    Walk walk = {digest, effects, bits, ""};
    add_def(&walk, table, def, 0);
    return walk.digest;
}
