#include "settings/assignment.h"

#include <string.h>

#include "settings/number.h"
#include "settings/text.h"

static char *trim(char *text) {
    text += strspn(text, " ");
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' '; length--) {
        text[length - 1] = '\0';
    }
    return text;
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

static bool parse_value(Assignment *assignment, const char *path, const char *text, Json *value,
                        weald_error *error) {
    const char *key = value->key;
    if (json_parse(&assignment->value, path, text, strlen(text), error)) {
        *value = assignment->value.values[0];
        value->key = key;
    } else if (*text == '[' || *text == '{' || *text == '"') {
        return false;
    } else if (number_parse(text, strlen(text), &value->number)) {
        value->type = JSON_NUMBER;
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
           parse_value(assignment, path.text, equals + 1 + strspn(equals + 1, " "), last, error);
}

void assignment_release(Assignment *assignment) {
    free(assignment->keys);
    json_release(&assignment->value);
}
