#include "settings/write.h"

static const char *const type_names[] = {
    [PARAM_NUMBER] = "number", [PARAM_INT] = "int",     [PARAM_BOOL] = "bool",
    [PARAM_CHOICE] = "choice", [PARAM_COLOR] = "color", [PARAM_NAME] = "name",
    [PARAM_POINTS] = "points", [PARAM_GROUP] = "group", [PARAM_MAP] = "map",
    [PARAM_SOURCE] = "source", [PARAM_IMAGE] = "image", [PARAM_MODEL] = "model",
};

static void write_text_if_any(JsonWriter *writer, const char *key, const char *text) {
    if (text) {
        json_write_string_member(writer, key, text);
    }
}

static void write_bounds(JsonWriter *writer, const Param *param) {
    if (param_is_bounded(param)) {
        json_write_number_member(writer, "min", param->min);
        json_write_number_member(writer, "max", param->max);
    }
    if (param->count > 0) {
        json_write_number_member(writer, "count", param->count);
        json_write_key(writer, "perLevel");
        json_write_raw(writer, param->per_level ? "true" : "false");
    }
    if (param->limit > 0) {
        json_write_number_member(writer, "limit", (double)param->limit);
    }
    if (param->choices) {
        json_write_key(writer, "choices");
        for (size_t i = 0; param->choices[i]; i++) {
            json_write_raw(writer, i == 0 ? "[" : ", ");
            json_write_string(writer, param->choices[i]);
        }
        json_write_raw(writer, "]");
    }
}

static void write_hints(JsonWriter *writer, const Param *param) {
    write_text_if_any(writer, "growth", param->growth);
    if (param->main) {
        json_write_key(writer, "main");
        json_write_raw(writer, "true");
    }
    if (param->usual[0] < param->usual[1]) {
        json_write_key(writer, "usual");
        json_write_raw(writer, "[");
        json_write_number(writer, param->usual[0]);
        json_write_raw(writer, ", ");
        json_write_number(writer, param->usual[1]);
        json_write_raw(writer, "]");
    }
}

static void write_table(JsonWriter *writer, const ParamTable *table) {
    void *defaults = allocate(1, table->size, writer->error);
    if (!defaults) {
        writer->failed = true;
        return;
    }
    params_reset(table, defaults);
    json_begin_object(writer);
    for (size_t i = 0; i < table->count; i++) {
        const Param *param = &table->params[i];
        json_write_key(writer, param->key);
        json_begin_object(writer);
        write_text_if_any(writer, "type", type_names[param->type]);
        write_text_if_any(writer, "help", param->help);
        write_text_if_any(writer, "unit", param->unit);
        write_bounds(writer, param);
        write_hints(writer, param);
        if (param->table) {
            json_write_key(writer, "settings");
            write_table(writer, param->table);
        } else {
            json_write_key(writer, "default");
            param_write(writer, param, param_field(param, defaults));
        }
        json_end_object(writer);
    }
    json_end_object(writer);
    free(defaults);
}

bool params_write_schema(const ParamTable *table, const weald_sink *sink, weald_error *error) {
    JsonWriter writer = {.sink = sink, .error = error};
    write_table(&writer, table);
    return !writer.failed;
}
