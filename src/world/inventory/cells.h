/* Reads the cells of a table as people and spreadsheets of any country write them. */
#pragma once

#include "settings/param.h"

typedef struct PlainName {
    char text[NAME_SIZE];
} PlainName;

/* In lower case, with only its ASCII letters and digits. */
PlainName cell_plain_name(const char *cell);

/* The same of its last run of those. */
PlainName cell_last_word(const char *cell);

/* Whether it is empty, or a mark such as "NA". */
bool cell_is_missing(const char *cell);

/* The decimal mark if the number shows it, or else 0: 1,234 does not, but 1,23 and 1234,567 do. */
char cell_decimal_mark(const char *cell);

/* Takes either decimal mark, groups of thousands, a typeset minus, and an "m" at the end.
 * `table_mark` is the decimal mark that other cells have shown, or 0. */
bool cell_number(const char *cell, char table_mark, double *number);
