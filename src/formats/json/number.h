/* Numbers as text, with a decimal point whatever the program's locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct NumberText {
    char text[32];
} NumberText;

/* The fewest digits that read back as the same finite number. */
NumberText number_text(double value);

/* Reads all `length` bytes as a finite decimal number, such as -1.5e3, +2 or .5. */
bool number_parse(const char *text, size_t length, double *value);
