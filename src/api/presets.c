#include "api/presets.h"

#include <stdio.h>
#include <string.h>

#include "api/kinds.h"
#include "base/text.h"

const char *preset_name_at(const ParamTable *source, size_t index) {
    weald_kind kind;
    const char *name;
    for (size_t i = 0; (name = builtin_at(i, &kind)); i++) {
        if (source_kinds[kind].table == source && index-- == 0) {
            return name;
        }
    }
    return NULL;
}

const char *preset_find(const ParamTable *source, const char *name) {
    const char *each = preset_name_at(source, 0);
    for (size_t i = 1; each && !text_matches(each, name); i++) {
        each = preset_name_at(source, i);
    }
    return each;
}

static bool gives_every_value(const ParamTable *table, const Json *object) {
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        const Json *member = json_find(object, param->key);
        if (!member || (param->type == PARAM_GROUP && !gives_every_value(param->table, member))) {
            return false;
        }
    }
    return true;
}

static bool parse_builtin(JsonDocument *json, const Preset *preset, const char *name,
                          weald_error *error) {
    const char *text = builtin_text(kind_by_table(preset->source), name);
    return json_parse(json, name, text, strlen(text), error);
}

/* Reads one group of a built-in, over the values of the built-in that it starts from in turn. */
static bool read_builtin(Reader *reader, const Param *param, const Param *group, const char *name,
                         void *values) {
    const Preset *preset = param->preset;
    JsonDocument json;
    if (!parse_builtin(&json, preset, name, reader->error)) {
        return false;
    }
    const Json *holder = json_find(json.values, preset->holder);
    const Json *own = json_find(holder, group->key);
    const Json *type = json_find(holder, param->key);
    const Json *base = type ? type : json_find(json.values, "extends");
    const bool has_base = base && strcmp(base->text, name) != 0;
    const bool read = (!has_base || read_builtin(reader, param, group, base->text, values)) &&
                      (!own || params_read(reader, group->table, NULL, own, values));
    json_release(&json);
    return read;
}

static bool fail_unknown(Reader *reader, const Preset *preset, const Json *value) {
    char list[TEXT_LIST_SIZE] = "";
    for (size_t i = 0; preset_name_at(preset->source, i); i++) {
        text_list_add(list, sizeof list, preset_name_at(preset->source, i));
    }
    if (!*list) {
        return READER_FAIL(reader, value,
                           "%s names a built-in, and this build has none; give all of %s.%s too, "
                           "as `weald show` does",
                           reader->path, preset->holder, preset->fills);
    }
    return reader_expected_one_of(reader, value, list);
}

static bool fill_group(Reader *reader, const Param *param, const Param *group, const char *builtin,
                       void *def) {
    void *values = param_field(group, def);
    params_release(group->table, values);
    params_reset(group->table, values);
    return read_builtin(reader, param, group, builtin, values);
}

/* Of the values stored beside an edited row, keeps those that are not just their origin's. */
static bool keep_own_values(Reader *reader, const Param *param, const Param *group,
                            const Json *object, void *def) {
    const Json *stored = group ? json_find(object, group->key) : NULL;
    const char *origin =
        preset_find(param->preset->source, json_find(object, PRESET_ORIGIN_KEY)->text);
    if (!stored || !origin) {
        return true;
    }
    void *copied = allocate(1, group->table->size, reader->error);
    if (!copied) {
        return false;
    }
    Reader beside = *reader; /* at the group, and not at the row */
    snprintf(beside.path, sizeof beside.path, "%s.%s", param->preset->holder, group->key);
    params_reset(group->table, copied);
    const bool read =
        read_builtin(reader, param, group, origin, copied) &&
        params_read_changes(&beside, group->table, stored, copied, param_field(group, def));
    params_release(group->table, copied);
    free(copied);
    return read;
}

static bool show_holder(const Preset *preset, const char *builtin, void *def, weald_error *error) {
    JsonDocument json;
    if (!parse_builtin(&json, preset, builtin, error)) {
        return false;
    }
    preset->keep(def, json_find(json.values, preset->holder));
    json_release(&json);
    return true;
}

bool preset_read(Reader *reader, const ParamTable *table, const Param *param, const Json *object,
                 void *def) {
    const Json *value = json_find(object, param->key);
    const Param *group = params_find(table, param->preset->fills);
    if (value->type != JSON_STRING || strlen(value->text) >= NAME_SIZE ||
        !text_is_printable(value->text)) {
        return fail_unknown(reader, param->preset, value);
    }
    const char *builtin = preset_find(param->preset->source, value->text);
    char *name = memset(param_field(param, def), 0, NAME_SIZE);
    snprintf(name, NAME_SIZE, "%s", builtin ? builtin : value->text);
    if (builtin && param->preset->keep &&
        !show_holder(param->preset, builtin, def, reader->error)) {
        return false;
    }
    const char *also_key = param->preset->also_fills;
    const Param *also = also_key ? params_find(table, also_key) : NULL;
    if (builtin && also && !fill_group(reader, param, also, builtin, def)) {
        return false;
    }
    const bool was_edited = preset_was_edited(param, object);
    if (!was_edited && gives_every_value(group->table, json_find(object, group->key))) {
        return true;
    }
    if (!builtin) {
        return fail_unknown(reader, param->preset, value);
    }
    return fill_group(reader, param, group, builtin, def) &&
           (!was_edited || (keep_own_values(reader, param, group, object, def) &&
                            keep_own_values(reader, param, also, object, def)));
}
