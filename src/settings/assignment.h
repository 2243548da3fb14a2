/* "a.b=1", as typed after --set, turned into the object {"a": {"b": 1}} for params_read. */
#pragma once

#include "formats/json/json.h"

#define ASSIGNMENT_MAX_KEYS 16

/* It points into itself, so it must not be moved. */
typedef struct Assignment {
    Json chain[ASSIGNMENT_MAX_KEYS + 1]; /* the first is the outermost object */
    char *keys;
    JsonDocument value;
} Assignment;

/* The value is JSON, or else bare text such as valley or #3f706a. `text` must outlive the result,
 * which is released whether or not this succeeds. */
bool assignment_parse(Assignment *assignment, const char *text, weald_error *error);

void assignment_release(Assignment *assignment);
