#include "settings/assignment.h"

#include <string.h>

#include "base/text.h"
#include "formats/json/number.h"

#define SPACE " \t\r\n"

/* Of the text without the space at its end. */
static size_t trimmed_length(const char *text) {
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACE, text[length - 1])) {
        length--;
    }
    return length;
}

static char *trim(char *text) {
    text[trimmed_length(text)] = '\0';
    return text + strspn(text, SPACE);
}

/* Makes a link of the chain for each key, and returns the last. */
static Json *link_keys(Assignment *assignment, weald_error *error) {
    Json *link = assignment->chain;
    for (char *key = assignment->keys; key; link++) {
        if (link == &assignment->chain[ASSIGNMENT_MAX_KEYS]) {
            error_set(error, "a setting's path has at most %d keys", ASSIGNMENT_MAX_KEYS);
            return NULL;
        }
        char *dot = strchr(key, '.');
        if (dot) {
            *dot = '\0';
        }
        link->type = JSON_OBJECT;
        link->first = link + 1;
        link->first->key = trim(key);
        key = dot ? dot + 1 : NULL;
    }
    return link;
}

static bool is_meant_as_json(const char *text) {
    static const char *const words[] = {"true", "false", "null"};
    const size_t length = trimmed_length(text);
    bool is_word = false;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        is_word |= length == strlen(words[i]) && memcmp(text, words[i], length) == 0;
    }
    return is_word || *text == '[' || *text == '{' || *text == '"';
}

static bool parse_value(Assignment *assignment, const char *path, const char *text, Json *value,
                        weald_error *error) {
    const char *key = value->key;
    if (is_meant_as_json(text)) {
        if (!json_parse(&assignment->value, path, text, strlen(text), error)) {
            return false;
        }
        *value = assignment->value.values[0];
        value->key = key;
    } else if (number_parse(text, trimmed_length(text), &value->number)) {
        value->type = JSON_NUMBER;
        value->typed = text;
    } else {
        value->type = JSON_STRING;
        value->text = text;
    }
    return true;
}

bool assignment_parse(Assignment *assignment, const char *text, weald_error *error) {
    *assignment = (Assignment){0};
    const char *equals = strchr(text, '=');
    if (!equals || equals == text) {
        return FAIL(error, "\"%s\" sets nothing; expected path=value, as in wind.speed=8",
                    text_excerpt(text).text);
    }
    const size_t length = (size_t)(equals - text);
    assignment->keys = allocate(length + 1, 1, error);
    if (!assignment->keys) {
        return false;
    }
    memcpy(assignment->keys, text, length);
    const Excerpt path = text_excerpt(assignment->keys);
    Json *last = link_keys(assignment, error);
    return last &&
           parse_value(assignment, path.text, equals + 1 + strspn(equals + 1, SPACE), last, error);
}

void assignment_release(Assignment *assignment) {
    free(assignment->keys);
    json_release(&assignment->value);
}
