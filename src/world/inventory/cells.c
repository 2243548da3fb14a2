#include "world/inventory/cells.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "formats/json/number.h"

#define GROUP_DIGITS 3
#define FIRST_NON_ASCII 0x80

PlainName cell_plain_name(const char *cell) {
    PlainName name = {0};
    for (size_t length = 0; *cell && length + 1 < NAME_SIZE; cell++) {
        if ((unsigned char)*cell < FIRST_NON_ASCII && isalnum(*cell)) {
            name.text[length++] = (char)tolower(*cell);
        }
    }
    return name;
}

bool cell_is_missing(const char *cell) {
    static const char *const marks[] = {"",     "-",   "?",    "na",   "n/a",
                                        "#n/a", "nan", "null", "none", NULL};
    return text_find(marks, cell) >= 0;
}

char cell_decimal_mark(const char *cell) {
    const char *comma = strrchr(cell, ',');
    const char *point = strrchr(cell, '.');
    const char *last = !comma || (point && point > comma) ? point : comma;
    if (!last || strchr(cell, *last) != last) {
        return 0;
    }
    const char *digits = cell + strspn(cell, "+- ");
    const bool may_group = strspn(last + 1, "0123456789") == GROUP_DIGITS &&
                           last - digits <= GROUP_DIGITS && *digits != '0';
    return (char)(may_group ? 0 : *last);
}

bool cell_number(const char *cell, char table_mark, double *number) {
    static const char *const gaps[] = {" ", "'", "\xc2\xa0", "\xe2\x80\xaf", "\xe2\x80\x99"};
    static const char minus[] = "\xe2\x88\x92";
    const int mark = cell_decimal_mark(cell) ? cell_decimal_mark(cell) : table_mark;
    char text[NAME_SIZE];
    size_t length = 0;
    while (*cell && strcmp(cell, "m") != 0 && length < sizeof text) {
        size_t skipped = 0;
        for (size_t i = 0; !isdigit((unsigned char)*cell) && i < COUNT_OF(gaps); i++) {
            skipped += strncmp(cell, gaps[i], strlen(gaps[i])) == 0 ? strlen(gaps[i]) : 0;
        }
        const bool is_mark = *cell == ',' || *cell == '.';
        if (strncmp(cell, minus, strlen(minus)) == 0) {
            text[length++] = '-';
            skipped = strlen(minus);
        } else if (is_mark && mark && *cell != mark &&
                   strspn(cell + 1, "0123456789") == GROUP_DIGITS) {
            skipped = 1;
        } else if (skipped == 0) {
            text[length++] = (char)(is_mark ? '.' : *cell);
        }
        cell += MAX(skipped, 1);
    }
    return length < sizeof text && number_parse(text, length, number);
}
