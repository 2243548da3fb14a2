#include "settings/given.h"

#include <stdio.h>
#include <string.h>

#define MOST_BYTES 100000 /* of paths, which bounds a search; later ones get no notes */

GivenPath given_path(const char *parent, const char *key) {
    GivenPath path;
    const int longest_key = NAME_SIZE * 4; /* a reader's whole path may stand for the key */
    snprintf(path.text, sizeof path.text, "%.*s%s%.*s", GIVEN_PATH_SIZE - longest_key - 2, parent,
             *parent && *key ? "." : "", longest_key, key);
    return path;
}

static bool is_within(const char *path, const char *outer) {
    const size_t length = strlen(outer);
    return strncmp(path, outer, length) == 0 && (path[length] == '\0' || path[length] == '.');
}

bool given_has(const Given *given, const char *path) {
    for (size_t at = 0; at < given->paths.count;) {
        const char *each = (const char *)given->paths.items + at;
        if (is_within(each, path)) {
            return true;
        }
        at += strlen(each) + 1;
    }
    return false;
}

void given_remove(Given *given, const char *path) {
    size_t kept = 0;
    for (size_t at = 0; at < given->paths.count;) {
        const char *each = (const char *)given->paths.items + at;
        const size_t size = strlen(each) + 1;
        if (!is_within(each, path)) {
            memmove(given->paths.items + kept, each, size);
            kept += size;
        }
        at += size;
    }
    given->paths.count = kept;
}

bool given_add(Given *given, const char *path, weald_error *error) {
    return given->paths.count > MOST_BYTES || given_has(given, path) ||
           bytes_append(&given->paths, path, strlen(path) + 1, error);
}

typedef struct Coverage {
    size_t written, rows;
} Coverage;

static void measure(Coverage *coverage, const ParamTable *table, const Json *object) {
    coverage->rows += table->count;
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        const Json *member = json_find(object, param->key);
        coverage->written += member != NULL;
        if (member && param->type == PARAM_GROUP) {
            measure(coverage, param->table, member);
        }
    }
}

/* An earlier version's listing lacks the newer rows, so over half of them is enough. */
static bool is_listing(const ParamTable *table, const Json *object) {
    Coverage coverage = {0};
    measure(&coverage, table, object);
    return 2 * json_count(object) > table->count && 2 * coverage.written > coverage.rows;
}

static bool add_members(Given *given, const char *parent, const ParamTable *table,
                        const Json *object, bool is_listed, weald_error *error);

static bool add_member(Given *given, const char *path, const Param *param, const Json *value,
                       bool is_listed, weald_error *error) {
    if (!param->table || value->type != JSON_OBJECT) {
        return is_listed || value->type == JSON_NULL || given_add(given, path, error);
    }
    if (param->type == PARAM_SOURCE) {
        return is_listed || (given_add_object(given, path, param->table, value, error) &&
                             given_add(given, path, error));
    }
    if (param->type == PARAM_GROUP) {
        return add_members(given, path, param->table, value, is_listed, error);
    }
    bool added = true;
    for (const Json *entry = value->first; added && entry; entry = entry->next) {
        const GivenPath inner = given_path(path, entry->key);
        added = is_listed ? given_add(given, inner.text, error)
                          : add_members(given, inner.text, param->table, entry, false, error);
    }
    return added;
}

static bool add_members(Given *given, const char *parent, const ParamTable *table,
                        const Json *object, bool is_listed, weald_error *error) {
    bool added = true;
    for (const Json *member = object->first; added && member; member = member->next) {
        const Param *param = params_find(table, member->key);
        added = !param || add_member(given, given_path(parent, member->key).text, param, member,
                                     is_listed, error);
    }
    return added;
}

bool given_add_object(Given *given, const char *parent, const ParamTable *table, const Json *object,
                      weald_error *error) {
    return add_members(given, parent, table, object, is_listing(table, object), error);
}
