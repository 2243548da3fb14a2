#include "settings/data_uri.h"

#include <string.h>

#include "base/scalar.h"

#define SCHEME "data:"
#define BASE64_MARK ";base64,"
#define DIGIT_BITS 6
#define BYTE_BITS 8
#define GROUP_BYTES 3 /* are written as GROUP_DIGITS */
#define GROUP_DIGITS 4

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

bool is_data_uri(const char *text) {
    return strncmp(text, SCHEME, strlen(SCHEME)) == 0;
}

bool data_uri_read(const char *uri, Bytes *bytes, weald_error *error) {
    const char *mark = strstr(uri, BASE64_MARK);
    if (!mark) {
        return FAIL(error, "expected a data: URI in base64, as in data:image/png;base64,...");
    }
    uint32_t bits = 0;
    int bit_count = 0;
    for (const char *at = mark + strlen(BASE64_MARK); *at; at++) {
        const char *digit = strchr(digits, *at);
        if (!digit && strchr("= \t\r\n", *at)) {
            continue;
        }
        if (!digit) {
            return FAIL(error, "character %td of the data: URI is not base64", at - uri + 1);
        }
        bits = bits << DIGIT_BITS | (uint32_t)(digit - digits);
        bit_count += DIGIT_BITS;
        if (bit_count >= BYTE_BITS) {
            bit_count -= BYTE_BITS;
            if (!ARRAY_PUSH(bytes, (uint8_t)(bits >> bit_count), error)) {
                return false;
            }
        }
    }
    return true;
}

static void write_group(JsonWriter *writer, const uint8_t *group, size_t count) {
    uint32_t bits = 0;
    for (size_t i = 0; i < GROUP_BYTES; i++) {
        bits = bits << BYTE_BITS | (i < count ? group[i] : 0);
    }
    char text[] = "====";
    for (size_t i = 0; i <= count; i++) {
        text[i] = digits[(bits >> (DIGIT_BITS * (GROUP_DIGITS - 1 - i))) % (1u << DIGIT_BITS)];
    }
    json_write_raw(writer, text);
}

void data_uri_write(JsonWriter *writer, const char *media_type, const Bytes *bytes) {
    json_write_raw(writer, "\"" SCHEME);
    json_write_raw(writer, media_type);
    json_write_raw(writer, BASE64_MARK);
    for (size_t i = 0; i < bytes->count; i += GROUP_BYTES) {
        write_group(writer, bytes->items + i, MIN(bytes->count - i, GROUP_BYTES));
    }
    json_write_raw(writer, "\"");
}
