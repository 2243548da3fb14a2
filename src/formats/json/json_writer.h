/* Writes JSON to a sink. After a failure it writes no more, so check once, at the end. */
#pragma once

#include "base/error.h"

/* Start with only `sink` and `error` set. */
typedef struct JsonWriter {
    const weald_sink *sink;
    weald_error *error;
    bool is_compact; /* with no spaces or line breaks */
    bool failed;
    int depth;
    bool is_empty; /* the innermost object has no member yet */
} JsonWriter;

/* Text that is already JSON. */
void json_write_raw(JsonWriter *writer, const char *text);

void json_write_string(JsonWriter *writer, const char *text);

/* NaN and the infinities are null. */
void json_write_number(JsonWriter *writer, double number);

void json_begin_object(JsonWriter *writer);

/* Begins a member on a new line; its value comes next. */
void json_write_key(JsonWriter *writer, const char *key);

/* A key and its value. */
void json_write_number_member(JsonWriter *writer, const char *key, double number);
void json_write_string_member(JsonWriter *writer, const char *key, const char *text);

/* Unless it is compact, the outermost object ends with a line break. */
void json_end_object(JsonWriter *writer);
