#include "cli/frame_name.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* The length of the %d or %0Nd that `text` starts with, or 0. Sets *digits to N. */
static size_t read_placeholder(const char *text, int *digits) {
    if (strncmp(text, "%0", 2) == 0 && isdigit((unsigned char)text[2]) && text[3] == 'd') {
        *digits = text[2] - '0';
        return 4;
    }
    *digits = 0;
    return strncmp(text, "%d", 2) == 0 ? 2 : 0;
}

bool frame_name(const char *pattern, int frame, char *name, size_t capacity, weald_error *error) {
    int numbers = 0;
    bool stray_sign = false;
    size_t length = 0;
    for (const char *next = pattern; *next && length < capacity;) {
        int digits = 0;
        const size_t placeholder = read_placeholder(next, &digits);
        if (placeholder > 0) {
            length += snprintf(name + length, capacity - length, "%0*d", digits, frame);
            next += placeholder;
            numbers++;
        } else {
            const bool escaped = strncmp(next, "%%", 2) == 0;
            stray_sign |= *next == '%' && !escaped;
            name[length++] = *next;
            next += escaped ? 2 : 1;
        }
    }
    if (length >= capacity) {
        return FAIL(error, "the output's name is too long");
    }
    name[length] = '\0';
    return (numbers == 1 && !stray_sign) ||
           FAIL(error, "-o is \"%s\"; --frames needs one place for the number, as in film%%04d.png",
                pattern);
}
