#include "platform/output/report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define VALUE_COLUMN 20

static void PRINTF_LIKE(2) append(Report *report, const char *format, ...) {
    char *end = report->text + report->length;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(end, sizeof report->text - report->length, format, arguments);
    va_end(arguments);
    report->length += strlen(end);
}

static void append_json_string(Report *report, const char *text) {
    append(report, "\"");
    for (; *text; text++) {
        const unsigned char byte = *text;
        const bool plain = byte >= ' ' && byte != '"' && byte != '\\';
        append(report, plain ? "%c" : "\\u%04x", byte);
    }
    append(report, "\"");
}

static void append_key(Report *report, const char *key) {
    if (report->json) {
        append(report, "%s", report->has_members ? ", " : "");
        append_json_string(report, key);
        append(report, ": ");
        report->has_members = true;
        return;
    }
    append(report, "%s", report->length > 0 ? "\n" : "");
    const size_t line_start = report->length;
    if (report->group) {
        append(report, "%s.", report->group);
    }
    append(report, "%-*s ", VALUE_COLUMN - (int)(report->length - line_start), key);
}

void report_start(Report *report, bool json) {
    *report = (Report){.json = json};
    append(report, "%s", json ? "{" : "");
}

void report_text(Report *report, const char *key, const char *text) {
    append_key(report, key);
    if (report->json) {
        append_json_string(report, text);
    } else {
        append(report, "%s", text);
    }
}

void report_count(Report *report, const char *key, size_t count) {
    append_key(report, key);
    append(report, "%zu", count);
}

void report_number(Report *report, const char *key, double number) {
    append_key(report, key);
    append(report, "%.4f", number);
}

void report_texts(Report *report, const char *key, const char *texts, size_t size) {
    const size_t longest_escape = strlen("\\u0000");
    const size_t ending = 16; /* bytes for quotes, a comma and the closing brackets */
    append_key(report, key);
    append(report, "[");
    for (size_t at = 0; at < size; at += strlen(texts + at) + 1) {
        if (report->length + longest_escape * strlen(texts + at) + ending > sizeof report->text) {
            break;
        }
        append(report, "%s", at > 0 ? ", " : "");
        append_json_string(report, texts + at);
    }
    append(report, "]");
}

void report_open_group(Report *report, const char *key) {
    if (report->json) {
        append_key(report, key);
        append(report, "{");
    }
    report->group = key;
    report->has_members = false;
}

void report_close_group(Report *report) {
    append(report, "%s", report->json ? "}" : "");
    report->group = NULL;
    report->has_members = true;
}

void report_drawn(Report *report, const weald_view_report *view) {
    report_open_group(report, "drawn");
    report_count(report, "calls", view->drawn.calls);
    report_count(report, "triangles", view->drawn.triangles);
    report_count(report, "blades", view->drawn.blades);
    report_count(report, "trees", view->drawn.trees);
    report_close_group(report);
}

static void report_world(Report *report, const weald_view_report *view) {
    report_open_group(report, "world");
    report_count(report, "trees", view->world.trees);
    report_count(report, "flowers", view->world.flowers);
    report_count(report, "pebbles", view->world.pebbles);
    report_count(report, "stones", view->world.stones);
    report_count(report, "fish", view->world.fish);
    report_count(report, "butterflies", view->world.butterflies);
    report_count(report, "birds", view->world.birds);
    report_close_group(report);
}

static void report_place(Report *report, const char *key, const double place[3]) {
    report_open_group(report, key);
    report_number(report, "x", place[0]);
    report_number(report, "y", place[1]);
    report_number(report, "z", place[2]);
    report_close_group(report);
}

void report_view(Report *report, const weald_view_report *view) {
    report_drawn(report, view);
    report_world(report, view);
    report_place(report, "player", view->player);
    report_place(report, "eye", view->eye);
    report_number(report, "seconds", view->seconds);
    report_open_group(report, "sun");
    report_number(report, "elevation", view->sun.elevation);
    report_number(report, "azimuth", view->sun.azimuth);
    report_close_group(report);
}

bool report_fingerprint(Report *report, const weald_world *world, weald_error *error) {
    uint64_t hash = 0;
    if (!weald_world_fingerprint(world, &hash, error)) {
        return false;
    }
    char digits[2 * sizeof hash + 1];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    report_text(report, "fingerprint", digits);
    return true;
}

const char *report_finish(Report *report) {
    append(report, "%s\n", report->json ? "}" : "");
    return report->text;
}

/* Degrees need more decimals than metres do, and so does a scale that kilometres are divided by. */
static void report_coordinate(Report *report, const char *key, double number) {
    append_key(report, key);
    append(report, "%.9f", number);
}

void report_map(Report *report, const weald_map_frame *map) {
    report_open_group(report, "map");
    report_text(report, "crs", map->crs.code);
    report_text(report, "crsName", map->crs.name);
    report_coordinate(report, "east", map->origin[0]);
    report_coordinate(report, "north", map->origin[1]);
    report_coordinate(report, "scaleEast", map->scale[0]);
    report_coordinate(report, "scaleNorth", map->scale[1]);
    report_close_group(report);
}
