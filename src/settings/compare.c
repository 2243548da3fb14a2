#include "settings/compare.h"

#include <string.h>

size_t param_path_put(char path[PARAM_PATH_SIZE], size_t length, const char *text) {
    while (*text != '\0' && length + 1 < PARAM_PATH_SIZE) {
        path[length++] = *text++;
    }
    path[length] = '\0';
    return length;
}

static bool covers(const char *outer, const char *path) {
    while (*outer != '\0' && *outer == *path) {
        outer++;
        path++;
    }
    return *outer == '\0' && (*path == '\0' || *path == '.');
}

unsigned param_effect_bits(const ParamEffect *effect, const char *path) {
    while (effect->path[0] != '\0' && !covers(effect->path, path)) {
        effect++;
    }
    return effect->bits;
}

static bool same_numbers(const Param *param, const void *a, const void *b) {
    for (int i = 0; i < MAX(param->count, 1); i++) {
        const double first = param_get_number(param, a, i);
        const double second = param_get_number(param, b, i);
        if (first != second && (is_set(first) || is_set(second))) {
            return false;
        }
    }
    return true;
}

static bool same_bytes(const void *a, size_t a_size, const void *b, size_t b_size) {
    return a_size == b_size && (a_size == 0 || a == b || memcmp(a, b, a_size) == 0);
}

static bool same_points(const PointList *a, const PointList *b) {
    return same_bytes(a->items, a->count * sizeof(Point), b->items, b->count * sizeof(Point)) &&
           same_bytes(a->details, a->details ? a->count * sizeof(PointDetail) : 0, b->details,
                      b->details ? b->count * sizeof(PointDetail) : 0);
}

static bool same_table(const Table *a, const Table *b) {
    return a && b ? same_bytes(a->file.items, a->file.count, b->file.items, b->file.count) : a == b;
}

static bool same_image(const Bitmap *a, const Bitmap *b) {
    if (!a || !b) {
        return a == b;
    }
    return a->built_in == b->built_in &&
           same_bytes(a->file.items, a->file.count, b->file.items, b->file.count);
}

static bool same_model(const Model *a, const Model *b) {
    return a && b ? same_bytes(a->file.items, a->file.count, b->file.items, b->file.count) : a == b;
}

static bool same_names(const ParamTable *table, const ParamMap *a, const ParamMap *b) {
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++) {
        same = strcmp(param_map_entry(table, a, i), param_map_entry(table, b, i)) == 0;
    }
    return same;
}

bool param_same_outline(const Param *param, const void *a, const void *b) {
    switch (param->type) {
    case PARAM_NUMBER:
    case PARAM_INT:
        return same_numbers(param, a, b);
    case PARAM_BOOL:
        return *(const bool *)a == *(const bool *)b;
    case PARAM_CHOICE:
        return *(const int *)a == *(const int *)b;
    case PARAM_COLOR:
        return *(const uint32_t *)a == *(const uint32_t *)b;
    case PARAM_NAME:
        return strcmp(a, b) == 0;
    case PARAM_POINTS:
        return same_points(a, b);
    case PARAM_IMAGE:
        return same_image(*(Bitmap *const *)a, *(Bitmap *const *)b);
    case PARAM_MODEL:
        return same_model(*(Model *const *)a, *(Model *const *)b);
    case PARAM_TABLE_FILE:
        return same_table(*(Table *const *)a, *(Table *const *)b);
    case PARAM_GROUP:
        return true;
    case PARAM_MAP:
        return same_names(param->table, a, b);
    case PARAM_SOURCE:
        return !*(void *const *)a == !*(void *const *)b;
    }
    return false;
}

typedef struct Comparison {
    const ParamEffect *effects;
    char path[PARAM_PATH_SIZE];
} Comparison;

/* `length` is that of the part of the path that leads to the defs. */
static unsigned compare_defs(Comparison *comparison, size_t length, const ParamTable *table,
                             const void *a, const void *b);

static unsigned compare_fields(Comparison *comparison, size_t length, const Param *param,
                               const void *a, const void *b) {
    length = param_path_put(comparison->path, length, param->key);
    if (!param_same_outline(param, a, b)) {
        return param_effect_bits(comparison->effects, comparison->path);
    }
    length = param_path_put(comparison->path, length, param_path_joint(param));
    if (param->type == PARAM_GROUP) {
        return compare_defs(comparison, length, param->table, a, b);
    }
    if (param->type == PARAM_SOURCE && *(void *const *)a) {
        return compare_defs(comparison, length, param->table, *(void *const *)a, *(void *const *)b);
    }
    unsigned bits = 0;
    for (size_t i = 0; param->type == PARAM_MAP && i < ((const ParamMap *)a)->count; i++) {
        bits |= compare_defs(comparison, length, param->table, param_map_entry(param->table, a, i),
                             param_map_entry(param->table, b, i));
    }
    return bits;
}

static unsigned compare_defs(Comparison *comparison, size_t length, const ParamTable *table,
                             const void *a, const void *b) {
    unsigned bits = 0;
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        bits |=
            compare_fields(comparison, length, param, param_field(param, a), param_field(param, b));
    }
    return bits;
}

unsigned params_compare(const ParamTable *table, const void *a, const void *b,
                        const ParamEffect *effects) {
    return compare_defs(&(Comparison){.effects = effects}, 0, table, a, b);
}
