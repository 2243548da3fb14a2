#include "world/inventory/cells.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "formats/json/number.h"

#define GROUP_DIGITS 3
#define FIRST_NON_ASCII 0x80
#define TYPESET_MINUS "\xe2\x88\x92"

static bool is_plain(char character) {
    return (unsigned char)character < FIRST_NON_ASCII && isalnum(character);
}

PlainName cell_plain_name(const char *cell) {
    PlainName name = {0};
    for (size_t length = 0; *cell && length + 1 < NAME_SIZE; cell++) {
        if (is_plain(*cell)) {
            name.text[length++] = (char)tolower(*cell);
        }
    }
    return name;
}

PlainName cell_last_word(const char *cell) {
    const char *word = cell;
    for (; *cell; cell++) {
        if (!is_plain(cell[0]) && is_plain(cell[1])) {
            word = cell + 1;
        }
    }
    return cell_plain_name(word);
}

bool cell_is_missing(const char *cell) {
    static const char *const marks[] = {"",     "-",   "?",    "na",   "n/a",
                                        "#n/a", "nan", "null", "none", NULL};
    return text_find(marks, cell) >= 0;
}

static bool starts_with_typeset_minus(const char *text) {
    return strncmp(text, TYPESET_MINUS, strlen(TYPESET_MINUS)) == 0;
}

char cell_decimal_mark(const char *cell) {
    const char *comma = strrchr(cell, ',');
    const char *point = strrchr(cell, '.');
    const char *last = !comma || (point && point > comma) ? point : comma;
    if (!last || strchr(cell, *last) != last) {
        return 0;
    }
    const char *digits = cell + (starts_with_typeset_minus(cell) ? strlen(TYPESET_MINUS) : 0);
    digits += strspn(digits, "+- ");
    const bool may_group = strspn(last + 1, "0123456789") == GROUP_DIGITS &&
                           last - digits <= GROUP_DIGITS && *digits != '0';
    return (char)(may_group ? 0 : *last);
}

bool cell_number(const char *cell, char table_mark, double *number) {
    static const char *const gaps[] = {" ", "'", "\xc2\xa0", "\xe2\x80\xaf", "\xe2\x80\x99"};
    const int mark = cell_decimal_mark(cell) ? cell_decimal_mark(cell) : table_mark;
    char text[NAME_SIZE];
    size_t length = 0;
    while (*cell && strcmp(cell, "m") != 0 && length < sizeof text) {
        size_t skipped = 0;
        for (size_t i = 0; !isdigit((unsigned char)*cell) && i < COUNT_OF(gaps); i++) {
            skipped += strncmp(cell, gaps[i], strlen(gaps[i])) == 0 ? strlen(gaps[i]) : 0;
        }
        const bool is_mark = *cell == ',' || *cell == '.';
        if (starts_with_typeset_minus(cell)) {
            text[length++] = '-';
            skipped = strlen(TYPESET_MINUS);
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
