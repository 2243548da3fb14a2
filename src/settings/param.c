#include "settings/param.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/json/number.h"

const Param *params_find(const ParamTable *table, const char *key) {
    for (size_t i = 0; i < table->count; i++) {
        if (strcmp(table->params[i].key, key) == 0) {
            return &table->params[i];
        }
    }
    return NULL;
}

void *param_field(const Param *param, const void *def) {
    return (char *)def + param->offset;
}

/* The shortest decimal that rounds to a float, so that 0.1 is shown as it was given. */
static double widen(float number) {
    const int most_decimals = 15;
    double scale = 1;
    for (int decimals = 0; decimals <= most_decimals; decimals++) {
        const double rounded = round(number * scale) / scale;
        if ((float)rounded == number) {
            return rounded;
        }
        scale *= 10;
    }
    return number;
}

double param_get_number(const Param *param, const void *field, int index) {
    if (param->is_float) {
        return widen(((const float *)field)[index]);
    }
    return param->type == PARAM_INT ? ((const int *)field)[index] : ((const double *)field)[index];
}

void param_put_number(const Param *param, void *field, int index, double number) {
    if (param->type == PARAM_INT) {
        ((int *)field)[index] = (int)number;
    } else if (param->is_float) {
        ((float *)field)[index] = (float)number;
    } else {
        ((double *)field)[index] = number;
    }
}

void *param_map_entry(const ParamTable *table, const ParamMap *map, size_t index) {
    return (char *)map->items + index * table->size;
}

void *param_map_find(const ParamTable *table, const ParamMap *map, const char *name) {
    for (size_t i = 0; i < map->count; i++) {
        char *entry = param_map_entry(table, map, i);
        if (strcmp(entry, name) == 0) {
            return entry;
        }
    }
    return NULL;
}

/* `text` is a list, or one number for all, or empty for an optional number. */
static void reset_numbers(const Param *param, const char *text, void *field) {
    const char *const punctuation = "[], ";
    double number = param_is_optional(param) ? NAN : 0;
    for (int i = 0; i < MAX(param->count, 1); i++) {
        text += strspn(text, punctuation);
        const size_t length = strcspn(text, punctuation);
        number_parse(text, length, &number);
        param_put_number(param, field, i, number);
        text += length;
    }
}

static void reset_field(const Param *param, void *field) {
    const char *text = param->initial ? param->initial : "";
    if (param->type == PARAM_NUMBER || param->type == PARAM_INT) {
        reset_numbers(param, text, field);
    } else if (param->type == PARAM_BOOL) {
        *(bool *)field = strcmp(text, "true") == 0;
    } else if (param->type == PARAM_COLOR) {
        *(uint32_t *)field = *text ? (uint32_t)strtoul(text + (*text == '#'), NULL, 16) : NO_COLOR;
    } else if (param->type == PARAM_NAME) {
        snprintf(field, NAME_SIZE, "%s", text);
    } else if (param->type == PARAM_GROUP) {
        params_reset(param->table, field);
    } else if (param->type == PARAM_CHOICE && param->initial) {
        *(int *)field = text_find(param->choices, text);
    }
}

void params_reset(const ParamTable *table, void *def) {
    memset(def, 0, table->size);
    for (size_t i = 0; i < table->count; i++) {
        reset_field(&table->params[i], param_field(&table->params[i], def));
    }
}

/* Forgets what a field points to, without freeing it. */
static void forget(const Param *param, void *field) {
    if (param->type == PARAM_GROUP) {
        for (size_t i = 0; i < param->table->count; i++) {
            forget(&param->table->params[i], param_field(&param->table->params[i], field));
        }
    } else if (param->type == PARAM_POINTS) {
        *(PointList *)field = (PointList){0};
    } else if (param->type == PARAM_MAP) {
        *(ParamMap *)field = (ParamMap){0};
    } else if (param->type == PARAM_IMAGE) {
        *(Bitmap **)field = NULL;
    } else if (param->type == PARAM_MODEL) {
        *(Model **)field = NULL;
    } else if (param->type == PARAM_TABLE_FILE) {
        *(Table **)field = NULL;
    } else if (param->type == PARAM_SOURCE) {
        *(void **)field = NULL;
    }
}

bool points_add_details(PointList *list, weald_error *error) {
    if (list->details) {
        return true;
    }
    list->details = allocate(list->count, sizeof *list->details, error);
    for (size_t i = 0; list->details && i < list->count; i++) {
        list->details[i] = NO_DETAIL;
    }
    return list->details != NULL;
}

static bool copy_points(PointList *copy, const PointList *list, weald_error *error) {
    if (list->count == 0) {
        return true;
    }
    copy->items = allocate(list->count, sizeof(Point), error);
    if (!copy->items) {
        return false;
    }
    memcpy(copy->items, list->items, list->count * sizeof(Point));
    copy->count = list->count;
    if (list->details) {
        copy->details = allocate(list->count, sizeof(PointDetail), error);
        if (!copy->details) {
            return false;
        }
        memcpy(copy->details, list->details, list->count * sizeof(PointDetail));
    }
    return true;
}

static bool copy_map(const ParamTable *table, ParamMap *copy, const ParamMap *map,
                     weald_error *error) {
    if (map->count == 0) {
        return true;
    }
    copy->items = allocate(map->count, table->size, error);
    if (!copy->items) {
        return false;
    }
    for (; copy->count < map->count; copy->count++) {
        if (!params_copy(table, param_map_entry(table, copy, copy->count),
                         param_map_entry(table, map, copy->count), error)) {
            return false;
        }
    }
    return true;
}

static bool copy_source(const ParamTable *table, void **copy, const void *def, weald_error *error) {
    if (!def) {
        return true;
    }
    *copy = allocate(1, table->size, error);
    return *copy && params_copy(table, *copy, def, error);
}

static bool copy_field(const Param *param, void *copy, const void *field, weald_error *error) {
    switch (param->type) {
    case PARAM_GROUP:
        return params_copy(param->table, copy, field, error);
    case PARAM_POINTS:
        return copy_points(copy, field, error);
    case PARAM_IMAGE:
        *(Bitmap **)copy = bitmap_share(*(Bitmap *const *)field);
        return true;
    case PARAM_MODEL:
        *(Model **)copy = model_share(*(Model *const *)field);
        return true;
    case PARAM_TABLE_FILE:
        *(Table **)copy = table_share(*(Table *const *)field);
        return true;
    case PARAM_MAP:
        return copy_map(param->table, copy, field, error);
    case PARAM_SOURCE:
        return copy_source(param->table, copy, *(void *const *)field, error);
    default:
        return true;
    }
}

bool params_copy(const ParamTable *table, void *copy, const void *def, weald_error *error) {
    memcpy(copy, def, table->size);
    forget(&(Param){.type = PARAM_GROUP, .table = table}, copy);
    for (size_t i = 0; i < table->count; i++) {
        const Param *param = &table->params[i];
        if (!copy_field(param, param_field(param, copy), param_field(param, def), error)) {
            params_release(table, copy);
            return false;
        }
    }
    return true;
}

void param_release(const Param *param, void *field) {
    if (param->type == PARAM_GROUP) {
        params_release(param->table, field);
    } else if (param->type == PARAM_POINTS) {
        free(((PointList *)field)->items);
        free(((PointList *)field)->details);
    } else if (param->type == PARAM_TABLE_FILE) {
        table_release(*(Table **)field);
    } else if (param->type == PARAM_IMAGE) {
        bitmap_release(*(Bitmap **)field);
    } else if (param->type == PARAM_MODEL) {
        model_release(*(Model **)field);
    } else if (param->type == PARAM_MAP) {
        const ParamMap *map = field;
        for (size_t i = 0; i < map->count; i++) {
            params_release(param->table, param_map_entry(param->table, map, i));
        }
        free(map->items);
    } else if (param->type == PARAM_SOURCE && *(void **)field) {
        params_release(param->table, *(void **)field);
        free(*(void **)field);
    }
    forget(param, field);
}

void params_release(const ParamTable *table, void *def) {
    for (size_t i = 0; i < table->count; i++) {
        param_release(&table->params[i], param_field(&table->params[i], def));
    }
}
