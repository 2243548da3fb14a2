#include "settings/param.h"

#include <stdio.h>
#include <string.h>

static void *field_of(const Param *param, const void *def) {
    return (char *)def + param->offset;
}

static void reset_numbers(const Param *param, void *field) {
    const char *text = param->initial ? param->initial : "";
    double value = NAN;
    for (int i = 0; i < MAX(param->count, 1); i++) {
        text += strspn(text, "[], ");
        if (*text) {
            value = strtod(text, NULL);
            text += strcspn(text, ",");
        }
        if (param->type == PARAM_INT) {
            ((int *)field)[i] = is_set(value) ? (int)value : 0;
        } else {
            ((double *)field)[i] = value;
        }
    }
}

static void reset_field(const Param *param, void *field) {
    const char *text = param->initial ? param->initial : "";
    if (param->type == PARAM_NUMBER || param->type == PARAM_INT) {
        reset_numbers(param, field);
    } else if (param->type == PARAM_BOOL) {
        *(bool *)field = strcmp(text, "true") == 0;
    } else if (param->type == PARAM_COLOR) {
        *(uint32_t *)field = (uint32_t)strtoul(text + (*text == '#'), NULL, 16);
    } else if (param->type == PARAM_NAME) {
        snprintf(field, NAME_SIZE, "%s", text);
    } else if (param->type == PARAM_GROUP) {
        params_reset(param->table, field);
    }
    for (int i = 0; param->type == PARAM_CHOICE && param->choices[i]; i++) {
        if (strcmp(param->choices[i], text) == 0) {
            *(int *)field = i;
        }
    }
}

void params_reset(const ParamTable *table, void *def) {
    memset(def, 0, table->size);
    for (size_t i = 0; i < table->count; i++) {
        reset_field(&table->params[i], field_of(&table->params[i], def));
    }
}

/* Forgets what a def points to, without freeing it. */
static void forget_pointers(const ParamTable *table, void *def) {
    for (size_t i = 0; i < table->count; i++) {
        const Param *param = &table->params[i];
        void *field = field_of(param, def);
        if (param->type == PARAM_GROUP) {
            forget_pointers(param->table, field);
        } else if (param->type == PARAM_POINTS) {
            *(PointList *)field = (PointList){0};
        } else if (param->type == PARAM_MAP) {
            *(ParamMap *)field = (ParamMap){0};
        } else if (param->type == PARAM_SOURCE) {
            *(void **)field = NULL;
        }
    }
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
        const size_t at = copy->count * table->size;
        if (!params_copy(table, (char *)copy->items + at, (char *)map->items + at, error)) {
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
    forget_pointers(table, copy);
    for (size_t i = 0; i < table->count; i++) {
        const Param *param = &table->params[i];
        if (!copy_field(param, field_of(param, copy), field_of(param, def), error)) {
            params_release(table, copy);
            return false;
        }
    }
    return true;
}

static void release_field(const Param *param, void *field) {
    if (param->type == PARAM_GROUP) {
        params_release(param->table, field);
    } else if (param->type == PARAM_POINTS) {
        free(((PointList *)field)->items);
    } else if (param->type == PARAM_MAP) {
        const ParamMap *map = field;
        for (size_t i = 0; i < map->count; i++) {
            params_release(param->table, (char *)map->items + i * param->table->size);
        }
        free(map->items);
    } else if (param->type == PARAM_SOURCE && *(void **)field) {
        params_release(param->table, *(void **)field);
        free(*(void **)field);
    }
}

void params_release(const ParamTable *table, void *def) {
    for (size_t i = 0; i < table->count; i++) {
        release_field(&table->params[i], field_of(&table->params[i], def));
    }
    forget_pointers(table, def);
}
