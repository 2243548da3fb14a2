#include "settings/reader.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/json/number.h"

size_t reader_enter(Reader *reader, const char *key) {
    const size_t mark = strlen(reader->path);
    snprintf(reader->path + mark, sizeof reader->path - mark, "%s%s", mark > 0 ? "." : "",
             text_excerpt(key).text);
    return mark;
}

void reader_leave(Reader *reader, size_t mark) {
    reader->path[mark] = '\0';
}

void reader_locate(Reader *reader, const Json *value) {
    if (reader->file) {
        error_prefix(reader->error, "%s:%d", reader->file, value->line);
    }
}

bool reader_blame(Reader *reader, const Json *value) {
    error_prefix(reader->error, "%s", reader->path);
    reader_locate(reader, value);
    return false;
}

static void describe(const Json *value, char *text, size_t size) {
    switch (value->type) {
    case JSON_NULL:
        snprintf(text, size, "null");
        break;
    case JSON_BOOL:
        snprintf(text, size, "%s", value->truth ? "true" : "false");
        break;
    case JSON_NUMBER:
        snprintf(text, size, "%s", number_text(value->number).text);
        break;
    case JSON_STRING:
        snprintf(text, size, "\"%s\"", text_excerpt(value->text).text);
        break;
    case JSON_ARRAY:
        snprintf(text, size, "a list of %zu", json_count(value));
        break;
    case JSON_OBJECT:
        snprintf(text, size, "an object");
        break;
    }
}

/* Forms and spreadsheets often save these as text. */
static bool is_quoted_number_or_truth(const Json *value) {
    double number = 0;
    return value->type == JSON_STRING &&
           (number_parse(value->text, strlen(value->text), &number) ||
            strcmp(value->text, "true") == 0 || strcmp(value->text, "false") == 0);
}

bool reader_expected(Reader *reader, const Json *value, const char *expected) {
    char found[sizeof(Excerpt) + 2];
    describe(value, found, sizeof found);
    return READER_FAIL(reader, value, "%s is %s%s; expected %s", reader->path, found,
                       is_quoted_number_or_truth(value) ? ", which its quotes make text" : "",
                       expected);
}

bool reader_check_once(Reader *reader, const Json *member) {
    return !json_is_repeated(member) ||
           READER_FAIL(reader, member, "%s is given twice; keep only one", reader->path);
}

bool reader_expected_one_of(Reader *reader, const Json *value, const char *list) {
    char expected[sizeof "one of " + TEXT_LIST_SIZE];
    snprintf(expected, sizeof expected, "one of %s", list);
    return reader_expected(reader, value, expected);
}
