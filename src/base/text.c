#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"

#define ELLIPSIS "..."
#define COMPARED_LETTERS 32 /* of each word, in finding the nearest */

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_matches(const char *a, const char *b) {
    while (*a && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool text_ends_with(const char *text, const char *ending) {
    const size_t length = strlen(text);
    return length >= strlen(ending) && text_matches(text + length - strlen(ending), ending);
}

int text_find(const char *const *words, const char *word) {
    for (int i = 0; words[i]; i++) {
        if (text_matches(words[i], word)) {
            return i;
        }
    }
    return -1;
}

/* The bytes in the first character, or 0 if it is a control character or not UTF-8 (RFC 3629). */
static size_t printable_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4) {
        return bytes[0] >= ' ' && bytes[0] <= '~' ? 1 : 0;
    }
    const size_t length = 2 + (size_t)(bytes[0] >= 0xe0) + (size_t)(bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x7fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3fu);
    }
    static const uint32_t least[] = {[2] = 0xa0, [3] = 0x800, [4] = 0x10000};
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= least[length] && code <= 0x10ffff && !surrogate ? length : 0;
}

static int two_byte_code(const char *text) {
    return (text[0] & 0x1f) << 6 | (text[1] & 0x3f);
}

/* Latin, Greek, Cyrillic and Armenian keep most small letters at one of four gaps from their
 * capitals, in Unicode. */
static bool may_be_one_letter(const char *a, const char *b, size_t length) {
    if (length == 1) {
        return lower(*a) == lower(*b);
    }
    const int gap = length == 2 ? abs(two_byte_code(a) - two_byte_code(b)) : 0;
    const bool is_case_gap = gap == 1 || gap == 0x20 || gap == 0x30 || gap == 0x50;
    return is_case_gap || memcmp(a, b, length) == 0;
}

bool text_may_differ_only_in_case(const char *a, const char *b) {
    for (size_t length; (length = printable_length(a)) > 0; a += length, b += length) {
        if (printable_length(b) != length || !may_be_one_letter(a, b, length)) {
            return false;
        }
    }
    return *b == '\0';
}

bool text_is_printable(const char *text) {
    while (printable_length(text) > 0) {
        text += printable_length(text);
    }
    return *text == '\0';
}

Excerpt text_excerpt(const char *text) {
    Excerpt excerpt = {{0}};
    const size_t longest_character = 4;
    size_t used = 0;
    while (*text && used + longest_character + sizeof ELLIPSIS <= sizeof excerpt.text) {
        const size_t length = printable_length(text);
        const size_t step = MAX(length, 1);
        memcpy(excerpt.text + used, length > 0 ? text : "?", step);
        used += step;
        text += step;
    }
    if (*text) {
        memcpy(excerpt.text + used, ELLIPSIS, sizeof ELLIPSIS);
    }
    return excerpt;
}

void text_list_add(char *list, size_t size, const char *item) {
    const size_t used = strlen(list);
    const size_t ending = strlen(", " ELLIPSIS);
    if (used >= ending && strcmp(list + used - ending, ", " ELLIPSIS) == 0) {
        return;
    }
    const char *comma = used > 0 ? ", " : "";
    const bool fits = used + strlen(comma) + strlen(item) + ending < size;
    snprintf(list + used, size - used, "%s%s", comma, fits ? item : ELLIPSIS);
}

/* How many letters must be added, dropped, changed or swapped to turn one word into the other. */
static int edit_distance(const char *a, const char *b) {
    const int rows = (int)MIN(strlen(a), COMPARED_LETTERS);
    const int columns = (int)MIN(strlen(b), COMPARED_LETTERS);
    int cost[COMPARED_LETTERS + 1][COMPARED_LETTERS + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int least = i + j;
            if (i > 0 && j > 0) {
                least = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
                least = MIN(least, cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1])));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                least = MIN(least, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = least;
        }
    }
    return cost[rows][columns];
}

/* "dir" is nearer to "direction" than to "gust", though it takes more edits. */
static bool is_part_of(const char *part, const char *whole) {
    const size_t telling_length = 3;
    return strlen(part) >= telling_length && strstr(whole, part);
}

void nearest_offer(Nearest *nearest, const char *candidate) {
    int distance = edit_distance(nearest->word, candidate);
    if (is_part_of(nearest->word, candidate)) {
        distance = MIN(distance, 2);
    }
    if (!nearest->best || distance < nearest->distance) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}

/* About one slip in four letters, or two after the same start, as in "leafs". */
bool nearest_is_close(const Nearest *nearest) {
    const int letters = (int)MIN(strlen(nearest->word), COMPARED_LETTERS);
    const bool starts_alike = nearest->best && strncmp(nearest->word, nearest->best, 3) == 0;
    return nearest->best &&
           (nearest->distance <= MAX((letters + 2) / 4, starts_alike ? 2 : 1) ||
            is_part_of(nearest->word, nearest->best) || is_part_of(nearest->best, nearest->word));
}
