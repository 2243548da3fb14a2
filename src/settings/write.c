#include "settings/write.h"

#include <stdio.h>

#include "formats/json/data_uri.h"
#include "settings/number_path.h"

static void write_numbers(JsonWriter *writer, const Param *param, const void *field) {
    const double first = param_get_number(param, field, 0);
    if (param->count == 0 || (!is_set(first) && !param->per_level)) {
        json_write_number(writer, first);
        return;
    }
    for (int i = 0; i < param->count; i++) {
        json_write_raw(writer, i == 0 ? "[" : ", ");
        json_write_number(writer, param_get_number(param, field, i));
    }
    json_write_raw(writer, "]");
}

static void write_color(JsonWriter *writer, uint32_t color) {
    if (color == NO_COLOR) {
        json_write_raw(writer, "null");
        return;
    }
    char text[16];
    snprintf(text, sizeof text, "#%06x", (unsigned)color);
    json_write_string(writer, text);
}

static void write_detail(JsonWriter *writer, const char *opening, double number) {
    if (is_set(number)) {
        json_write_raw(writer, opening);
        json_write_number(writer, number);
    }
}

static void write_points(JsonWriter *writer, const Param *param, const PointList *list) {
    json_write_raw(writer, "[");
    for (size_t i = 0; i < list->count; i++) {
        const PointDetail detail = point_detail(list, i);
        const bool is_object = is_set(detail.height) || is_set(detail.turn) ||
                               is_set(detail.variant) || is_set(detail.scale) ||
                               is_set(detail.form);
        json_write_raw(writer, i == 0 ? "" : ", ");
        write_detail(writer, is_object ? "{\"x\": " : "[", list->items[i].x);
        write_detail(writer, is_object ? ", \"z\": " : ", ", list->items[i].z);
        write_detail(writer, ", \"height\": ", detail.height);
        write_detail(writer, ", \"turn\": ", detail.turn);
        write_detail(writer, ", \"variant\": ", detail.variant);
        write_detail(writer, ", \"scale\": ", detail.scale);
        if (is_set(detail.form)) {
            json_write_raw(writer, ", \"form\": ");
            json_write_string(writer, param->choices[(int)detail.form]);
        }
        json_write_raw(writer, is_object ? "}" : "]");
    }
    json_write_raw(writer, "]");
}

static void write_table(JsonWriter *writer, const Table *table) {
    if (table) {
        data_uri_write(writer, TABLE_MEDIA_TYPE, &table->file);
    } else {
        json_write_raw(writer, "null");
    }
}

/* The file itself, so that the result stands alone. */
static void write_image(JsonWriter *writer, const Bitmap *bitmap) {
    if (bitmap && bitmap->built_in) {
        json_write_string(writer, bitmap->built_in);
    } else if (bitmap) {
        data_uri_write(writer, bitmap_media_type(bitmap), &bitmap->file);
    } else {
        json_write_raw(writer, "null");
    }
}

/* Its packed form, which holds its images and needs no importer. */
static void write_model(JsonWriter *writer, const Model *model) {
    if (model) {
        data_uri_write(writer, MODEL_MEDIA_TYPE, &model->file);
    } else {
        json_write_raw(writer, "null");
    }
}

static void write_def(JsonWriter *writer, const ParamTable *table, const void *def) {
    if (!def) {
        json_write_raw(writer, "null");
        return;
    }
    json_begin_object(writer);
    params_write(writer, table, def);
    json_end_object(writer);
}

static void write_list(JsonWriter *writer, const ParamTable *table, const ParamMap *map) {
    json_write_raw(writer, "[");
    for (size_t i = 0; i < map->count; i++) {
        json_write_raw(writer, i == 0 ? "" : ", ");
        write_def(writer, table, param_map_entry(table, map, i));
    }
    json_write_raw(writer, "]");
}

static void write_map(JsonWriter *writer, const Param *param, const ParamMap *map) {
    if (param->is_list) {
        write_list(writer, param->table, map);
        return;
    }
    json_begin_object(writer);
    for (size_t i = 0; i < map->count; i++) {
        const void *entry = param_map_entry(param->table, map, i);
        json_write_key(writer, entry);
        if (param->numbers_of) {
            json_write_number(writer, ((const PathNumber *)entry)->value);
        } else {
            write_def(writer, param->table, entry);
        }
    }
    json_end_object(writer);
}

void param_write(JsonWriter *writer, const Param *param, const void *field) {
    switch (param->type) {
    case PARAM_NUMBER:
    case PARAM_INT:
        write_numbers(writer, param, field);
        break;
    case PARAM_BOOL:
        json_write_raw(writer, *(const bool *)field ? "true" : "false");
        break;
    case PARAM_CHOICE:
        json_write_string(writer, param->choices[*(const int *)field]);
        break;
    case PARAM_COLOR:
        write_color(writer, *(const uint32_t *)field);
        break;
    case PARAM_NAME:
        json_write_string(writer, field);
        break;
    case PARAM_POINTS:
        write_points(writer, param, field);
        break;
    case PARAM_IMAGE:
        write_image(writer, *(Bitmap *const *)field);
        break;
    case PARAM_MODEL:
        write_model(writer, *(Model *const *)field);
        break;
    case PARAM_TABLE_FILE:
        write_table(writer, *(Table *const *)field);
        break;
    case PARAM_GROUP:
        write_def(writer, param->table, field);
        break;
    case PARAM_MAP:
        write_map(writer, param, field);
        break;
    case PARAM_SOURCE:
        write_def(writer, param->table, *(void *const *)field);
        break;
    }
}

void params_write(JsonWriter *writer, const ParamTable *table, const void *def) {
    for (size_t i = 0; i < table->count; i++) {
        const Param *param = &table->params[i];
        json_write_key(writer, param->key);
        param_write(writer, param, param_field(param, def));
        if (param->preset) {
            json_write_key(writer, PRESET_ORIGIN_KEY);
            param_write(writer, param, param_field(param, def));
        }
    }
}
