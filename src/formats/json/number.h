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

/* Writes a whole number of steps, under 10^18, as a decimal with no trailing zeros. A step is the
 * last of `decimals` places. Returns the end of the text, which it does not terminate. */
char *number_put_steps(char *out, double steps, int decimals);
