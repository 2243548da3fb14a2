#include "settings/read_numbers.h"

#include <float.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/json/number.h"

/* Fails with the row's range, after `lead`. */
static bool expect_range(Reader *reader, const Param *param, const Json *value, const char *lead) {
    const char *unit = param->unit ? param->unit : "";
    char expected[256];
    if (param_is_bounded(param)) {
        snprintf(expected, sizeof expected, "%s%s%s to %s%s%s", lead, *lead ? ", " : "",
                 number_text(param->min).text, number_text(param->max).text, *unit ? " " : "",
                 unit);
    } else {
        snprintf(expected, sizeof expected, "%s", lead);
    }
    return reader_expected(reader, value, expected);
}

static bool check_number(Reader *reader, const Param *param, const Json *value) {
    const bool whole = param->type == PARAM_INT;
    const char *kind = whole ? "a whole number" : "a number";
    if (value->type != JSON_NUMBER) {
        return expect_range(reader, param, value, kind);
    }
    const double number = value->number;
    if (param_is_bounded(param) && (number < param->min || number > param->max)) {
        return expect_range(reader, param, value, "");
    }
    if (param->is_float && fabs(number) > FLT_MAX) {
        return READER_FAIL(reader, value, "%s is a number too large to hold", reader->path);
    }
    if (whole && (number != floor(number) || fabs(number) > INT_MAX)) {
        return expect_range(reader, param, value, kind);
    }
    return true;
}

/* Reads one number of an array. A level that is null stays as it was. */
static bool read_item(Reader *reader, const Param *param, const Json *value, void *field,
                      int index) {
    if (param->per_level && value->type == JSON_NULL) {
        return true;
    }
    if (!check_number(reader, param, value)) {
        return false;
    }
    param_put_number(param, field, index, value->number);
    return true;
}

static bool expect_array(Reader *reader, const Param *param, const Json *value) {
    char shape[96];
    if (param->per_level) {
        snprintf(shape, sizeof shape, "a number, or one for each of levels 0 to %d",
                 param->count - 1);
    } else {
        snprintf(shape, sizeof shape, "%d numbers in [ ]", param->count);
    }
    return expect_range(reader, param, value, shape);
}

static bool read_list(Reader *reader, const Param *param, const Json *list, void *field) {
    const size_t count = json_count(list);
    if (count > (size_t)param->count || (count < (size_t)param->count && !param->per_level)) {
        return expect_array(reader, param, list);
    }
    int index = 0;
    for (const Json *item = list->first; item; item = item->next, index++) {
        const size_t mark = reader_enter(reader, number_text(index).text);
        if (!read_item(reader, param, item, field, index)) {
            return false;
        }
        reader_leave(reader, mark);
    }
    return true;
}

/* The index that a key stands for, or -1. The second of two numbers may be called y or z. */
static int index_of_key(const Param *param, const char *key) {
    if (strlen(key) != 1) {
        return -1;
    }
    int index = key[0] - '0';
    if (!param->per_level && key[0] >= 'x' && key[0] <= 'z') {
        index = MIN(key[0] - 'x', param->count - 1);
    }
    return index >= 0 && index < param->count ? index : -1;
}

static bool read_members(Reader *reader, const Param *param, const Json *object, void *field) {
    for (const Json *member = object->first; member; member = member->next) {
        const size_t mark = reader_enter(reader, member->key);
        const int index = index_of_key(param, member->key);
        if (index < 0) {
            return READER_FAIL(reader, member, "unknown key %s; expected %s0 to %d", reader->path,
                               param->per_level ? "a level, " : "x, y, z or ", param->count - 1);
        }
        if (!reader_check_once(reader, member) || !read_item(reader, param, member, field, index)) {
            return false;
        }
        reader_leave(reader, mark);
    }
    for (int i = 0; i < param->count && !param->per_level; i++) {
        if (!is_set(param_get_number(param, field, i))) {
            return READER_FAIL(reader, object, "%s is not set yet, so give all %d of its numbers",
                               reader->path, param->count);
        }
    }
    return true;
}

static void fill(const Param *param, void *field, double number) {
    for (int i = 0; i < MAX(param->count, 1); i++) {
        param_put_number(param, field, i, number);
    }
}

static bool read_named_number(Reader *reader, const Param *param, const Json *value, void *field) {
    const int index = text_find(param->choices, value->text);
    if (index >= 0) {
        fill(param, field, index);
        return true;
    }
    char names[128] = "";
    for (const char *const *choice = param->choices; *choice; choice++) {
        text_list_add(names, sizeof names, *choice);
    }
    text_list_add(names, sizeof names, "or a number");
    return expect_range(reader, param, value, names);
}

bool read_numbers(Reader *reader, const Param *param, const Json *value, void *field) {
    if (value->type == JSON_NULL && param_is_optional(param)) {
        fill(param, field, NAN);
        return true;
    }
    if (value->type == JSON_STRING && param->choices) {
        return read_named_number(reader, param, value, field);
    }
    if (param->count == 0 || (param->per_level && value->type == JSON_NUMBER)) {
        if (!check_number(reader, param, value)) {
            return false;
        }
        fill(param, field, value->number);
        return true;
    }
    if (value->type == JSON_ARRAY) {
        return read_list(reader, param, value, field);
    }
    if (value->type == JSON_OBJECT) {
        return read_members(reader, param, value, field);
    }
    return expect_array(reader, param, value);
}

typedef struct DetailedPoint {
    Point place;
    PointDetail detail;
    int form;
} DetailedPoint;

static bool read_detailed(Reader *reader, const Param *param, const Json *object, PointList *points,
                          size_t index) {
    const Param rows[] = {
        {PARAM("x", PARAM_NUMBER, DetailedPoint, place.x), .min = param->min, .max = param->max},
        {PARAM("z", PARAM_NUMBER, DetailedPoint, place.z), .min = param->min, .max = param->max},
        {PARAM("height", PARAM_NUMBER, DetailedPoint, detail.height), .min = LEAST_PLACED_HEIGHT,
         .max = 150, .unit = "m"},
        {PARAM("turn", PARAM_NUMBER, DetailedPoint, detail.turn), .min = -360, .max = 360,
         .unit = "degrees"},
        {PARAM("variant", PARAM_NUMBER, DetailedPoint, detail.variant), .min = 0, .max = 15},
        {PARAM("scale", PARAM_NUMBER, DetailedPoint, detail.scale), .min = LEAST_PLACED_SCALE,
         .max = 10},
        {PARAM("form", PARAM_CHOICE, DetailedPoint, form), .choices = param->choices},
    };
    const ParamTable table = PARAM_TABLE(DetailedPoint, rows);
    DetailedPoint point;
    params_reset(&table, &point);
    if (!params_read(reader, &table, NULL, object, &point)) {
        return false;
    }
    if (!is_set(point.place.x + point.place.z) ||
        point.detail.variant > floor(point.detail.variant)) {
        return reader_expected(reader, object, "an x and a z, and a whole number for any variant");
    }
    if (!points_add_details(points, reader->error)) {
        return false;
    }
    point.detail.form = point.form > 0 ? (double)point.form : NAN;
    points->items[index] = point.place;
    points->details[index] = point.detail;
    return true;
}

static bool read_each_point(Reader *reader, const Param *param, const Json *list,
                            PointList *points) {
    const Param pair = {.count = 2, .initial = "0", .min = param->min, .max = param->max};
    size_t index = 0;
    for (const Json *item = list->first; item; item = item->next, index++) {
        const size_t mark = reader_enter(reader, number_text((double)index).text);
        double numbers[2] = {NAN, NAN};
        const bool is_detailed =
            param->has_details && item->type == JSON_OBJECT && json_count(item) > COUNT_OF(numbers);
        if (is_detailed ? !read_detailed(reader, param, item, points, index)
                        : !read_numbers(reader, &pair, item, numbers)) {
            return false;
        }
        if (!is_detailed) {
            points->items[index] = (Point){numbers[0], numbers[1]};
        }
        reader_leave(reader, mark);
    }
    return true;
}

bool read_points(Reader *reader, const Param *param, const Json *value, PointList *list) {
    const bool is_list = value->type == JSON_ARRAY || value->type == JSON_NULL;
    if (!is_list || (value->first && value->first->type == JSON_NUMBER)) {
        return reader_expected(reader, value, "a list of points, as in [[12, -4], [3, 8]]");
    }
    const size_t count = json_count(value);
    if (count > param->limit) {
        return READER_FAIL(reader, value, "%s has %zu points; the limit is %zu", reader->path,
                           count, param->limit);
    }
    PointList points = {allocate(count, sizeof(Point), reader->error), .count = count};
    if (!points.items || !read_each_point(reader, param, value, &points)) {
        param_release(param, &points);
        return false;
    }
    param_release(param, list);
    *list = points;
    return true;
}
