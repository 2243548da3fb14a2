#include "formats/json/json_writer.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "formats/json/number.h"

static void write_part(JsonWriter *writer, const char *text, size_t length) {
    if (!writer->failed && length > 0) {
        writer->failed = !writer->sink->write(writer->sink->user, text, length, writer->error);
    }
}

void json_write_raw(JsonWriter *writer, const char *text) {
    write_part(writer, text, strlen(text));
}

void json_write_string(JsonWriter *writer, const char *text) {
    json_write_raw(writer, "\"");
    const char *unwritten = text;
    for (; *text; text++) {
        const bool is_control = (unsigned char)*text < ' ';
        if (is_control || *text == '"' || *text == '\\') {
            char escaped[8];
            snprintf(escaped, sizeof escaped, is_control ? "\\u%04x" : "\\%c", *text);
            write_part(writer, unwritten, (size_t)(text - unwritten));
            json_write_raw(writer, escaped);
            unwritten = text + 1;
        }
    }
    json_write_raw(writer, unwritten);
    json_write_raw(writer, "\"");
}

void json_write_number(JsonWriter *writer, double number) {
    json_write_raw(writer, isfinite(number) ? number_text(number).text : "null");
}

static void new_line(JsonWriter *writer) {
    if (writer->is_compact) {
        return;
    }
    json_write_raw(writer, "\n");
    for (int i = 0; i < writer->depth; i++) {
        json_write_raw(writer, "  ");
    }
}

void json_begin_object(JsonWriter *writer) {
    json_write_raw(writer, "{");
    writer->depth++;
    writer->is_empty = true;
}

void json_write_key(JsonWriter *writer, const char *key) {
    if (!writer->is_empty) {
        json_write_raw(writer, ",");
    }
    new_line(writer);
    json_write_string(writer, key);
    json_write_raw(writer, writer->is_compact ? ":" : ": ");
    writer->is_empty = false;
}

void json_write_number_member(JsonWriter *writer, const char *key, double number) {
    json_write_key(writer, key);
    json_write_number(writer, number);
}

void json_write_string_member(JsonWriter *writer, const char *key, const char *text) {
    json_write_key(writer, key);
    json_write_string(writer, text);
}

void json_end_object(JsonWriter *writer) {
    writer->depth--;
    if (!writer->is_empty) {
        new_line(writer);
    }
    json_write_raw(writer, writer->depth > 0 || writer->is_compact ? "}" : "}\n");
    writer->is_empty = false;
}
