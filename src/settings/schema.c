#include <string.h>

#include "settings/write.h"

static const char *const type_names[] = {
    [PARAM_NUMBER] = "number",    [PARAM_INT] = "int",     [PARAM_BOOL] = "bool",
    [PARAM_CHOICE] = "choice",    [PARAM_COLOR] = "color", [PARAM_NAME] = "name",
    [PARAM_POINTS] = "points",    [PARAM_GROUP] = "group", [PARAM_MAP] = "map",
    [PARAM_SOURCE] = "source",    [PARAM_IMAGE] = "image", [PARAM_MODEL] = "model",
    [PARAM_TABLE_FILE] = "table",
};

static const char *type_name(const Param *param) {
    if (param->is_list || param->numbers_of) {
        return param->is_list ? "list" : "values";
    }
    return type_names[param->preset ? PARAM_CHOICE : param->type];
}

static void write_text_if_any(JsonWriter *writer, const char *key, const char *text) {
    if (text) {
        json_write_string_member(writer, key, text);
    }
}

static void write_words(JsonWriter *writer, const char *key, const char *const *words) {
    json_write_key(writer, key);
    for (size_t i = 0; words[i]; i++) {
        json_write_raw(writer, i == 0 ? "[" : ", ");
        json_write_string(writer, words[i]);
    }
    json_write_raw(writer, "]");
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
    if (param->choices && param->type != PARAM_POINTS) {
        write_words(writer, "choices", param->choices);
    }
}

static void write_need(JsonWriter *writer, const Need *need) {
    json_write_key(writer, "needs");
    json_begin_object(writer);
    json_write_string_member(writer, "key", need->key);
    if (need->kind == NEED_CHOICE) {
        write_words(writer, "oneOf", need->choices);
    } else {
        json_write_key(writer, "on");
        json_write_raw(writer, need->kind == NEED_ON ? "true" : "false");
    }
    write_text_if_any(writer, "hint", need->hint);
    json_end_object(writer);
    if (strcmp(need->key, "growth") == 0 && !need->choices[1]) {
        json_write_string_member(writer, "growth", need->choices[0]);
    }
}

static void write_hints(JsonWriter *writer, const Param *param) {
    if (param->need.key) {
        write_need(writer, &param->need);
    }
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

static void write_builtins(JsonWriter *writer, const Catalog *catalog, const ParamTable *table) {
    json_write_key(writer, "choices");
    json_write_raw(writer, "[");
    for (size_t i = 0; catalog->builtin_name(table, i); i++) {
        json_write_raw(writer, i == 0 ? "" : ", ");
        json_write_string(writer, catalog->builtin_name(table, i));
    }
    json_write_raw(writer, "]");
}

static void write_table(JsonWriter *writer, const Catalog *catalog, const ParamTable *table,
                        const void *defaults);

/* For a source or a map's entry, whose defaults are not within those of what holds it. */
static void write_own_table(JsonWriter *writer, const Catalog *catalog, const ParamTable *table,
                            bool is_source) {
    void *defaults = allocate(1, table->size, writer->error);
    if (!defaults || (is_source && !catalog->load_defaults(table, defaults, writer->error))) {
        writer->failed = true;
    } else {
        if (!is_source) {
            params_reset(table, defaults);
        }
        write_table(writer, catalog, table, defaults);
        params_release(table, defaults);
    }
    free(defaults);
}

static void write_row(JsonWriter *writer, const Catalog *catalog, const Param *param,
                      const void *initial) {
    write_text_if_any(writer, "type", type_name(param));
    write_text_if_any(writer, "help", param->help);
    write_text_if_any(writer, "unit", param->unit);
    write_bounds(writer, param);
    write_hints(writer, param);
    if (param->preset) {
        write_builtins(writer, catalog, param->preset->source);
    } else if (param->type == PARAM_SOURCE) {
        write_text_if_any(writer, "kind", catalog->kind_name(param->table));
        write_builtins(writer, catalog, param->table);
    }
    const bool has_settings = param->table && !param->numbers_of;
    json_write_key(writer, has_settings ? "settings" : "default");
    if (!has_settings) {
        param_write(writer, param, initial);
    } else if (param->type == PARAM_GROUP) {
        write_table(writer, catalog, param->table, initial);
    } else {
        write_own_table(writer, catalog, param->table, param->type == PARAM_SOURCE);
    }
}

static void write_table(JsonWriter *writer, const Catalog *catalog, const ParamTable *table,
                        const void *defaults) {
    json_begin_object(writer);
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        json_write_key(writer, param->key);
        json_begin_object(writer);
        write_row(writer, catalog, param, param_field(param, defaults));
        json_end_object(writer);
    }
    json_end_object(writer);
}

bool params_write_schema(const ParamTable *table, const Catalog *catalog, const weald_sink *sink,
                         weald_error *error) {
    JsonWriter writer = {.sink = sink, .error = error};
    write_own_table(&writer, catalog, table, true);
    return !writer.failed;
}
