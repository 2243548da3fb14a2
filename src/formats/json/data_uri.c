#include "formats/json/data_uri.h"

#include <string.h>

#include "base/scalar.h"

#define SCHEME "data:"
#define BASE64_MARK ";base64,"
#define DIGIT_BITS 6
#define BYTE_BITS 8
#define GROUP_BYTES 3 /* are written as GROUP_DIGITS */
#define GROUP_DIGITS 4
#define GROUPS_AT_ONCE 1024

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

static void encode_group(char text[GROUP_DIGITS], const uint8_t *group, size_t count) {
    uint32_t bits = 0;
    for (size_t i = 0; i < GROUP_BYTES; i++) {
        bits = bits << BYTE_BITS | (i < count ? group[i] : 0);
    }
    memset(text, '=', GROUP_DIGITS);
    for (size_t i = 0; i <= count; i++) {
        text[i] = digits[(bits >> (DIGIT_BITS * (GROUP_DIGITS - 1 - i))) % (1u << DIGIT_BITS)];
    }
}

void data_uri_write(JsonWriter *writer, const char *media_type, const Bytes *bytes) {
    json_write_raw(writer, "\"" SCHEME);
    json_write_raw(writer, media_type);
    json_write_raw(writer, BASE64_MARK);
    for (size_t i = 0; i < bytes->count && !writer->failed;) {
        char text[GROUPS_AT_ONCE * GROUP_DIGITS + 1];
        char *end = text;
        for (int group = 0; group < GROUPS_AT_ONCE && i < bytes->count; group++) {
            encode_group(end, bytes->items + i, MIN(bytes->count - i, GROUP_BYTES));
            end += GROUP_DIGITS;
            i += GROUP_BYTES;
        }
        *end = '\0';
        json_write_raw(writer, text);
    }
    json_write_raw(writer, "\"");
}
