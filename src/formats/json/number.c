#include "formats/json/number.h"

#include <ctype.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"

#define LONGEST_NUMBER 400 /* bytes; the greatest double has 309 digits */
#define EXPONENT_CAP 9999  /* far past what a double holds */

char *number_put_steps(char *out, double steps, int decimals) {
    if (steps < 0) {
        *out++ = '-';
    }
    uint64_t rest = (uint64_t)fabs(steps);
    for (; decimals > 0 && rest % 10 == 0; decimals--) {
        rest /= 10;
    }
    int digits = 1;
    for (uint64_t next = 10; next <= rest || digits <= decimals; next *= 10) {
        digits++;
    }
    char *const end = out + digits + (decimals > 0);
    for (char *at = end; at > out; rest /= 10) {
        *--at = (char)('0' + rest % 10);
        if (--decimals == 0) {
            *--at = '.';
        }
    }
    return end;
}

static NumberText with_digits(double value, int digits) {
    char local[64];
    snprintf(local, sizeof local, "%.*g", digits, value);
    /* The locale's decimal mark, which may be several bytes, is all that is not listed here. */
    const int whole = (int)strspn(local, "0123456789+-e");
    const char *fraction = local + whole + strcspn(local + whole, "0123456789");
    NumberText number;
    snprintf(number.text, sizeof number.text, "%.*s%s%s", whole, local, *fraction ? "." : "",
             fraction);
    return number;
}

NumberText number_text(double value) {
    for (int digits = DBL_DIG; digits < DBL_DECIMAL_DIG; digits++) {
        const NumberText number = with_digits(value, digits);
        double back = 0;
        if (number_parse(number.text, strlen(number.text), &back) && back == value) {
            return number;
        }
    }
    return with_digits(value, DBL_DECIMAL_DIG);
}

static const char *skip_sign(const char *at, const char *end) {
    return at < end && (*at == '-' || *at == '+') ? at + 1 : at;
}

static const char *skip_digits(const char *at, const char *end) {
    while (at < end && isdigit((unsigned char)*at)) {
        at++;
    }
    return at;
}

/* Reads what follows the digits: nothing, or the likes of e-3. */
static bool parse_exponent(const char *at, const char *end, int *exponent) {
    *exponent = 0;
    if (at == end) {
        return true;
    }
    const char *digits = skip_sign(at + 1, end);
    if ((*at != 'e' && *at != 'E') || digits == end || skip_digits(digits, end) != end) {
        return false;
    }
    for (; digits < end; digits++) {
        *exponent = MIN(*exponent * 10 + (*digits - '0'), EXPONENT_CAP);
    }
    *exponent *= at[1] == '-' ? -1 : 1;
    return true;
}

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

/* The browser rounds as strtod() does, which would add 7 KB to every page. */
EM_JS(double, read_plain, (const char *text, int length),
      { return Number(String.fromCharCode(... HEAPU8.subarray(text, text + length))); })
#else
static double read_plain(const char *text, int length) {
    (void)length;
    return strtod(text, NULL);
}
#endif

bool number_parse(const char *text, size_t length, double *value) {
    const char *end = text + length;
    const char *whole = skip_sign(text, end);
    const char *whole_end = skip_digits(whole, end);
    const char *fraction = whole_end < end && *whole_end == '.' ? whole_end + 1 : whole_end;
    const int decimals = (int)(skip_digits(fraction, end) - fraction);
    int exponent = 0;
    if (length > LONGEST_NUMBER || (whole == whole_end && decimals == 0) ||
        !parse_exponent(fraction + decimals, end, &exponent)) {
        return false;
    }
    /* 1.25 goes to strtod as 125e-2, which every locale reads alike. */
    char plain[LONGEST_NUMBER + 16];
    const int size = snprintf(plain, sizeof plain, "%.*s%.*se%d", (int)(whole_end - text), text,
                              decimals, fraction, exponent - decimals);
    *value = read_plain(plain, size);
    return isfinite(*value);
}
