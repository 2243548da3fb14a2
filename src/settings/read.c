#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/json/number.h"
#include "settings/compare.h"
#include "settings/number_path.h"
#include "settings/read_numbers.h"

#define WHITE 0xffffff
#define COLOR_DIGITS 6

static bool read_bool(Reader *reader, const Json *value, bool *field) {
    if (value->type != JSON_BOOL) {
        return reader_expected(reader, value, "true or false");
    }
    *field = value->truth;
    return true;
}

static bool read_choice(Reader *reader, const Param *param, const Json *value, int *field) {
    const int index = value->type == JSON_STRING ? text_find(param->choices, value->text) : -1;
    if (index >= 0) {
        *field = index;
        return true;
    }
    char list[TEXT_LIST_SIZE] = "";
    for (const char *const *choice = param->choices; *choice; choice++) {
        text_list_add(list, sizeof list, *choice);
    }
    return reader_expected_one_of(reader, value, list);
}

/* The digits of "#rrggbb", "0xrrggbb" or "rrggbb", or NULL. */
static const char *color_digits(const char *text) {
    const bool is_hex = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
    const char *digits = text + (is_hex ? 2 : text[0] == '#');
    const size_t count = strspn(digits, "0123456789abcdefABCDEF");
    /* 0x is a number, from which scripts drop the leading zeros; #abc would mean something else. */
    const bool enough = is_hex ? count > 0 : count == COLOR_DIGITS;
    return enough && count <= COLOR_DIGITS && digits[count] == '\0' ? digits : NULL;
}

/* A string, or a number as it was typed, or NULL. */
static const char *text_of(const Json *value) {
    return value->type == JSON_STRING ? value->text : value->typed;
}

/* A file's number is decimal, as EZ-Tree's are, but six digits were more likely meant as text. */
static void note_decimal_color(Reader *reader, const Json *value, uint32_t color) {
    if (reader->host && color >= 100000 && color <= 999999) {
        host_note(reader->host,
                  "%s:%d: %s is the number %u, which is the colour #%06x; for #%u, write it in "
                  "quotes",
                  reader->file, value->line, reader->path, color, color, color);
    }
}

static bool read_color(Reader *reader, const Param *param, const Json *value, uint32_t *field) {
    if (value->type == JSON_NULL && param_is_optional(param)) {
        *field = NO_COLOR;
        return true;
    }
    const char *text = text_of(value);
    const char *digits = text ? color_digits(text) : NULL;
    if (digits) {
        *field = (uint32_t)strtoul(digits, NULL, 16);
        return true;
    }
    if (value->type == JSON_NUMBER && value->number == floor(clamp(value->number, 0, WHITE))) {
        *field = (uint32_t)value->number;
        note_decimal_color(reader, value, *field);
        return true;
    }
    return reader_expected(reader, value, "a colour, as in \"#3f706a\"");
}

static bool is_name(const char *text) {
    return strlen(text) < NAME_SIZE && text_is_printable(text);
}

static bool read_name(Reader *reader, const Param *param, const Json *value, char *field) {
    const size_t size = param->limit > 0 ? param->limit + 1 : NAME_SIZE;
    const char *text = text_of(value);
    if (!text || strlen(text) >= size || !text_is_printable(text)) {
        char expected[64];
        snprintf(expected, sizeof expected, "%s of up to %zu bytes of UTF-8",
                 param->limit > 0 ? "a line" : "a name", size - 1);
        return reader_expected(reader, value, expected);
    }
    memset(field, 0, size);
    memcpy(field, text, strlen(text) + 1);
    return true;
}

static bool remove_entry(Reader *reader, const Param *param, const Json *member, ParamMap *map) {
    char *entry = param_map_find(param->table, map, member->key);
    if (!entry) {
        char names[TEXT_LIST_SIZE] = "";
        for (size_t i = 0; i < map->count; i++) {
            text_list_add(names, sizeof names, param_map_entry(param->table, map, i));
        }
        return READER_FAIL(reader, member, "there is no %s to remove; the %s are: %s", reader->path,
                           param->key, *names ? names : "none");
    }
    params_release(param->table, entry);
    map->count--;
    const char *last = param_map_entry(param->table, map, map->count);
    memmove(entry, entry + param->table->size, (size_t)(last - entry));
    return true;
}

static bool add_entry(Reader *reader, const Param *param, const Json *member, ParamMap *map) {
    if (*member->key == '\0' || !is_name(member->key)) {
        return READER_FAIL(reader, member, "%s: expected a name of 1 to %d bytes of UTF-8",
                           reader->path, NAME_SIZE - 1);
    }
    if (map->count >= param->limit) {
        return READER_FAIL(reader, member, "%s is past the limit of %zu %s", reader->path,
                           param->limit, param->key);
    }
    size_t capacity = 0; /* is not kept, so ask for just enough */
    if (!array_grow(&map->items, &capacity, map->count + 1, param->table->size, reader->error)) {
        return false;
    }
    char *entry = param_map_entry(param->table, map, map->count++);
    params_reset(param->table, entry);
    memcpy(entry, member->key, strlen(member->key) + 1);
    return true;
}

static bool read_entry(Reader *reader, const Param *param, const Json *member, ParamMap *map) {
    if (member->type == JSON_NULL) {
        return remove_entry(reader, param, member, map);
    }
    if (!param_map_find(param->table, map, member->key) && !add_entry(reader, param, member, map)) {
        return false;
    }
    void *entry = param_map_find(param->table, map, member->key);
    if (param->shorthand && !json_find(member, param->shorthand)) {
        Json only = *member;
        only.key = param->shorthand;
        only.next = NULL;
        return params_read(reader, param->table, NULL, &(Json){.type = JSON_OBJECT, .first = &only},
                           entry);
    }
    return params_read(reader, param->table, NULL, member, entry);
}

/* The value is read as the setting's own would be, so it has the same range and words. */
static bool read_path_number(Reader *reader, const Param *param, const Json *member,
                             ParamMap *map) {
    NumberSetting setting;
    if (!number_path_find(param->numbers_of, NULL, member->key, &setting, reader->error)) {
        return reader_blame(reader, member);
    }
    if (!param_map_find(param->table, map, member->key) && !add_entry(reader, param, member, map)) {
        return false;
    }
    Param one = *setting.param;
    one.type = PARAM_NUMBER;
    one.is_float = one.per_level = false;
    one.count = 0;
    PathNumber *entry = param_map_find(param->table, map, member->key);
    return read_numbers(reader, &one, member, &entry->value);
}

/* {"a": {"b": 1}}, which is what --set gives, is taken as {"a.b": 1}. */
static bool read_path_numbers(Reader *reader, const Param *param, const char *parent,
                              const Json *object, ParamMap *map) {
    for (const Json *member = object->first; member; member = member->next) {
        const size_t mark = reader_enter(reader, member->key);
        char path[2 * NAME_SIZE]; /* one that is cut short is too long for a name all the same */
        snprintf(path, sizeof path, "%.*s%s%.*s", NAME_SIZE - 2, parent, *parent ? "." : "",
                 NAME_SIZE, member->key);
        Json flat = *member;
        flat.key = path;
        bool read = reader_check_once(reader, member);
        if (member->type == JSON_OBJECT) {
            read = read && read_path_numbers(reader, param, path, member, map);
        } else if (member->type == JSON_NULL) {
            read = read && remove_entry(reader, param, &flat, map);
        } else {
            read = read && read_path_number(reader, param, &flat, map);
        }
        if (!read) {
            return false;
        }
        reader_leave(reader, mark);
    }
    return true;
}

static bool read_entries(Reader *reader, const Param *param, const Json *value, ParamMap *map) {
    int index = 0;
    for (const Json *member = value->first; member; member = member->next, index++) {
        const NumberText place = number_text(index);
        Json named = *member;
        named.key = member->key ? member->key : place.text;
        const size_t mark = reader_enter(reader, named.key);
        if ((member->key && !reader_check_once(reader, member)) ||
            !read_entry(reader, param, &named, map)) {
            return false;
        }
        reader_leave(reader, mark);
    }
    return true;
}

/* A list takes the place of the old one. An object changes, removes or appends by index. */
static bool read_list(Reader *reader, const Param *param, const Json *value, ParamMap *map) {
    if (value->type == JSON_ARRAY) {
        param_release(param, map);
    } else if (value->type != JSON_OBJECT) {
        return reader_expected(reader, value, "a list of objects");
    }
    for (const Json *member = value->first; member && member->key; member = member->next) {
        if (!param_map_find(param->table, map, member->key) &&
            strcmp(member->key, number_text((double)map->count).text) != 0) {
            return READER_FAIL(reader, member, "unknown key %s.%s; expected an index, 0 to %zu",
                               reader->path, text_excerpt(member->key).text, map->count);
        }
    }
    const bool read = read_entries(reader, param, value, map);
    for (size_t i = 0; i < map->count; i++) {
        snprintf(param_map_entry(param->table, map, i), NAME_SIZE, "%zu", i);
    }
    return read;
}

static bool read_map(Reader *reader, const Param *param, const Json *value, ParamMap *map) {
    if (value->type == JSON_NULL) {
        param_release(param, map);
        return true;
    }
    if (param->is_list) {
        return read_list(reader, param, value, map);
    }
    if (value->type != JSON_OBJECT) {
        return reader_expected(reader, value, "an object that holds each by its name");
    }
    return param->numbers_of ? read_path_numbers(reader, param, "", value, map)
                             : read_entries(reader, param, value, map);
}

static bool read_source(Reader *reader, const Param *param, const Json *value, void **field) {
    if (value->type == JSON_NULL) {
        param_release(param, (void *)field);
        return true;
    }
    if (value->type != JSON_STRING && value->type != JSON_OBJECT) {
        return reader_expected(reader, value, "a built-in's name, a file's path or an object");
    }
    return reader->read_source(reader, param, value, field);
}

static bool read_image(Reader *reader, const Param *param, const Json *value, Bitmap **field) {
    Bitmap *bitmap = NULL;
    if (value->type == JSON_STRING && *value->text) {
        bitmap = reader->read_image(reader, value->text);
        if (!bitmap) {
            return reader_blame(reader, value);
        }
        if (!bitmap->samples && !param->is_ground) {
            bitmap_release(bitmap);
            return READER_FAIL(
                reader, value,
                "%s: that raw file is not a square of 16-bit greys; save it as a PNG",
                reader->path);
        }
    } else if (value->type != JSON_NULL) {
        return reader_expected(reader, value, "an image's path, a data: URI or null");
    }
    bitmap_release(*field);
    *field = bitmap;
    return true;
}

static bool read_model(Reader *reader, const Json *value, Model **field) {
    Model *model = NULL;
    if (value->type == JSON_STRING && *value->text) {
        model = reader->read_model(reader, value->text);
        if (!model) {
            return reader_blame(reader, value);
        }
    } else if (value->type != JSON_NULL) {
        return reader_expected(reader, value, "a model's path, a data: URI or null");
    }
    model_release(*field);
    *field = model;
    return true;
}

static bool read_table(Reader *reader, const Json *value, Table **field) {
    Table *table = NULL;
    if (value->type == JSON_STRING && *value->text) {
        table = reader->read_table(reader, value->text);
        if (!table) {
            return reader_blame(reader, value);
        }
    } else if (value->type != JSON_NULL) {
        return reader_expected(reader, value, "a table's path, a data: URI or null");
    }
    table_release(*field);
    *field = table;
    return true;
}

/* A group of x, y and perhaps z may be written as a list, like any other vector. */
static bool read_group(Reader *reader, const ParamTable *table, const Json *value, void *def) {
    if (value->type != JSON_ARRAY || strcmp(table->params[0].key, "x") != 0 ||
        json_count(value) != table->count) {
        return params_read(reader, table, NULL, value, def);
    }
    const Param *param = table->params;
    for (const Json *item = value->first; item; item = item->next, param++) {
        Json member = *item;
        member.key = param->key;
        member.next = NULL;
        if (!params_read(reader, table, NULL, &(Json){.type = JSON_OBJECT, .first = &member},
                         def)) {
            return false;
        }
    }
    return true;
}

static bool read_field(Reader *reader, const Param *param, const Json *value, void *field) {
    switch (param->type) {
    case PARAM_NUMBER:
    case PARAM_INT:
        return read_numbers(reader, param, value, field);
    case PARAM_BOOL:
        return read_bool(reader, value, field);
    case PARAM_CHOICE:
        return read_choice(reader, param, value, field);
    case PARAM_COLOR:
        return read_color(reader, param, value, field);
    case PARAM_NAME:
        return read_name(reader, param, value, field);
    case PARAM_POINTS:
        return read_points(reader, param, value, field);
    case PARAM_IMAGE:
        return read_image(reader, param, value, (Bitmap **)field);
    case PARAM_MODEL:
        return read_model(reader, value, (Model **)field);
    case PARAM_TABLE_FILE:
        return read_table(reader, value, (Table **)field);
    case PARAM_GROUP:
        return read_group(reader, param->table, value, field);
    case PARAM_MAP:
        return read_map(reader, param, value, field);
    case PARAM_SOURCE:
        break;
    }
    return read_source(reader, param, value, (void **)field);
}

static bool is_listed(const char *const *keys, const char *key) {
    const int index = keys ? text_find(keys, key) : -1;
    return index >= 0 && strcmp(keys[index], key) == 0;
}

/* The row of a group that has this very key, one level down, or NULL. */
static const Param *find_group_with(const ParamTable *table, const char *key) {
    for (size_t i = 0; i < table->count; i++) {
        if (table->params[i].type == PARAM_GROUP && params_find(table->params[i].table, key)) {
            return &table->params[i];
        }
    }
    return NULL;
}

static bool fail_unknown_key(Reader *reader, const ParamTable *table, const char *const *others,
                             const Json *member) {
    Nearest nearest = {.word = member->key};
    char keys[TEXT_LIST_SIZE] = "";
    for (size_t i = 0; i < table->count; i++) {
        nearest_offer(&nearest, table->params[i].key);
        text_list_add(keys, sizeof keys, table->params[i].key);
    }
    for (; others && *others; others++) {
        nearest_offer(&nearest, *others);
    }
    const Param *group = nearest.distance > 1 ? find_group_with(table, member->key) : NULL;
    if (group) {
        return READER_FAIL(reader, member, "unknown key %s; the nearest is %s.%s", reader->path,
                           group->key, member->key);
    }
    if (!nearest_is_close(&nearest)) {
        return READER_FAIL(reader, member, "unknown key %s; expected one of %s", reader->path,
                           keys);
    }
    return READER_FAIL(reader, member, "unknown key %s; the nearest is %s", reader->path,
                       nearest.best);
}

static void choose_by_key(const ParamTable *table, const Param *param, const Json *object,
                          void *def) {
    if (!json_find(object, param->chooses)) {
        const Param *choice = params_find(table, param->chooses);
        *(int *)param_field(choice, def) = text_find(choice->choices, param->key);
    }
}

bool preset_was_edited(const Param *param, const Json *object) {
    const Json *name = json_find(object, param->key);
    const Json *origin = json_find(object, PRESET_ORIGIN_KEY);
    return name && origin && name->type == JSON_STRING && origin->type == JSON_STRING &&
           !text_matches(name->text, origin->text);
}

/* A preset is read first, so that the object's other keys change it wherever they stand. */
static bool read_presets(Reader *reader, const ParamTable *table, const Json *object, void *def) {
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        if (param->preset && json_find(object, param->key)) {
            const size_t mark = reader_enter(reader, param->key);
            if (!reader->read_preset(reader, table, param, object, def)) {
                return false;
            }
            reader_leave(reader, mark);
        }
    }
    return true;
}

/* Whether a member only says where a preset's values came from, or was read with the preset. */
static bool is_passed_over(const ParamTable *table, const Json *object, const char *key) {
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        const Preset *preset = param->preset;
        if (preset) {
            const bool is_filled = strcmp(key, preset->fills) == 0 ||
                                   (preset->also_fills && strcmp(key, preset->also_fills) == 0);
            return strcmp(key, PRESET_ORIGIN_KEY) == 0 ||
                   (is_filled && preset_was_edited(param, object));
        }
    }
    return false;
}

bool params_read(Reader *reader, const ParamTable *table, const char *const *others,
                 const Json *object, void *def) {
    if (object->type != JSON_OBJECT) {
        char expected[NAME_SIZE + 48];
        snprintf(expected, sizeof expected, "an object, with keys such as %s",
                 table->params[0].key);
        return reader_expected(reader, object, expected);
    }
    if (!read_presets(reader, table, object, def)) {
        return false;
    }
    const bool has_origin = json_find(object, PRESET_ORIGIN_KEY);
    for (const Json *member = object->first; member; member = member->next) {
        if (has_origin && is_passed_over(table, object, member->key)) {
            continue;
        }
        const size_t mark = reader_enter(reader, member->key);
        const Param *param = params_find(table, member->key);
        if (!param && !is_listed(others, member->key)) {
            return fail_unknown_key(reader, table, others, member);
        }
        if (!reader_check_once(reader, member) ||
            (param && !param->preset &&
             !read_field(reader, param, member, param_field(param, def)))) {
            return false;
        }
        if (param && param->chooses && member->type != JSON_NULL) {
            choose_by_key(table, param, object, def);
        }
        reader_leave(reader, mark);
    }
    if (table->observe) {
        table->observe(def, object, reader->is_built_in);
    }
    return true;
}

/* `object` has been read into `given` without a fault. */
static bool read_differences(Reader *reader, const ParamTable *table, const Json *object,
                             const void *origin, const void *given, void *def) {
    bool read = true;
    for (const Json *member = object->first; read && member; member = member->next) {
        const Param *param = params_find(table, member->key);
        const void *before = param_field(param, origin);
        const void *after = param_field(param, given);
        void *field = param_field(param, def);
        const bool is_group = param->type == PARAM_GROUP;
        if (is_group && member->type == JSON_OBJECT) {
            read = read_differences(reader, param->table, member, before, after, field);
        } else if (is_group || !param_same_outline(param, before, after)) {
            read = read_field(reader, param, member, field);
        }
    }
    return read;
}

bool params_read_changes(Reader *reader, const ParamTable *table, const Json *object,
                         const void *origin, void *def) {
    void *given = allocate(1, table->size, reader->error);
    if (!given) {
        return false;
    }
    const bool read = params_copy(table, given, origin, reader->error) &&
                      params_read(reader, table, NULL, object, given) &&
                      read_differences(reader, table, object, origin, given, def);
    params_release(table, given);
    free(given);
    return read;
}
