#include "formats/json/json_string.h"

#include <stdlib.h>
#include <string.h>

#include "formats/utf8.h"

#define UNIT_ESCAPE_LENGTH 6 /* \uXXXX */
#define HIGH_SURROGATES 0xd800u
#define LOW_SURROGATES 0xdc00u
#define SURROGATE_BITS 10
#define REPLACEMENT_CHARACTER 0xfffdu

static uint32_t escaped_unit(const char *escape) {
    char digits[5] = {0};
    memcpy(digits, escape + 2, 4);
    return (uint32_t)strtoul(digits, NULL, 16);
}

static bool is_among(uint32_t unit, uint32_t surrogates) {
    return unit >> SURROGATE_BITS == surrogates >> SURROGATE_BITS;
}

/* Reads one \uXXXX, or the two of a surrogate pair, and moves past it. */
static uint32_t take_code_point(const char **at) {
    const uint32_t unit = escaped_unit(*at);
    *at += UNIT_ESCAPE_LENGTH;
    if (is_among(unit, HIGH_SURROGATES) && strncmp(*at, "\\u", 2) == 0 &&
        is_among(escaped_unit(*at), LOW_SURROGATES)) {
        const uint32_t low = escaped_unit(*at) - LOW_SURROGATES;
        *at += UNIT_ESCAPE_LENGTH;
        return 0x10000 + ((unit - HIGH_SURROGATES) << SURROGATE_BITS) + low;
    }
    const bool alone = is_among(unit, HIGH_SURROGATES) || is_among(unit, LOW_SURROGATES);
    return alone ? REPLACEMENT_CHARACTER : unit;
}

bool json_unescape(char *text, weald_error *error) {
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    char *out = text;
    for (const char *at = text; *at;) {
        if ((unsigned char)*at < ' ') {
            return FAIL(error,
                        "a string holds a line break or a tab; is its closing quote missing?");
        }
        if (*at != '\\') {
            *out++ = *at++;
        } else if (at[1] != 'u') {
            *out++ = meanings[strchr(letters, at[1]) - letters];
            at += 2;
        } else {
            const uint32_t code = take_code_point(&at);
            out = utf8_put(out, code != 0 ? code : REPLACEMENT_CHARACTER);
        }
    }
    *out = '\0';
    return true;
}
