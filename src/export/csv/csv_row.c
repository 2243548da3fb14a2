#include "export/csv/csv_row.h"

#include <string.h>

#include "formats/json/number.h"

#define DECIMALS 4
#define STEPS_PER_UNIT 10000.0
#define NUMBERS_IN_ROW 7

/* Each put_ function writes one field and a comma, and returns where the next goes. */

/* Numbers are written as a count of steps, since printf is slow and follows the locale. */
static char *put_steps(char *out, double steps) {
    out = number_put_steps(out, steps, DECIMALS);
    *out++ = ',';
    return out;
}

static char *put_number(char *out, double value) {
    return put_steps(out, floor(value * STEPS_PER_UNIT + 0.5));
}

static bool looks_like_formula(const char *text) {
    const char first = text[strspn(text, " \"")];
    return first && strchr("=+-@", first);
}

/* The ' keeps a spreadsheet from taking a name for a formula. One that splits at semicolons starts
 * a cell after each, even within these quotes. Quoting follows RFC 4180. */
static char *put_text(char *out, const char *text) {
    const bool quoted = strpbrk(text, ",;\"") != NULL;
    if (quoted) {
        *out++ = '"';
    }
    for (const char *first = text; *text; text++) {
        if ((text == first || text[-1] == ';') && looks_like_formula(text)) {
            *out++ = '\'';
        }
        if (*text == '"') {
            *out++ = '"';
        }
        *out++ = *text;
    }
    if (quoted) {
        *out++ = '"';
    }
    *out++ = ',';
    return out;
}

/* Rounds down, so that it never reaches a region's upper edge. It can pass the lower edge only if
 * that lies between two steps, and then it is written in full. */
static char *put_coordinate(char *out, double value, double lower_edge) {
    double steps = floor(value * STEPS_PER_UNIT + 0.5);
    if (steps / STEPS_PER_UNIT > value) {
        steps -= 1;
    }
    if (steps / STEPS_PER_UNIT >= lower_edge) {
        return put_steps(out, steps);
    }
    const NumberText exact = number_text(value);
    for (const char *digit = exact.text; *digit; digit++) {
        *out++ = *digit;
    }
    *out++ = ',';
    return out;
}

/* Every byte may be doubled and have a ' before it, and quotes and a comma are added. */
static size_t room_for_text(const char *text) {
    return 3 * strlen(text) + sizeof "\"\",";
}

bool csv_append_row(Bytes *text, const CsvRow *row, weald_region region, weald_error *error) {
    const size_t room = room_for_text(row->kind) + room_for_text(row->name) +
                        room_for_text(row->mesh) + NUMBERS_IN_ROW * sizeof(NumberText);
    if (!ARRAY_RESERVE(text, text->count + room, error)) {
        return false;
    }
    char *const start = (char *)text->items + text->count;
    char *out = put_text(start, row->kind);
    out = put_text(out, row->name);
    out = put_coordinate(out, row->position.x, region.x0);
    out = put_number(out, row->position.y);
    out = put_coordinate(out, row->position.z, region.z0);
    out = put_number(out, degrees(row->yaw));
    out = put_number(out, row->scale);
    out = put_text(out, row->mesh);
    out = put_number(out, degrees(row->pitch));
    out = put_number(out, degrees(row->roll));
    out[-1] = '\n';
    text->count += (size_t)(out - start);
    return true;
}
