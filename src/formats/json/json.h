/* Strict JSON (RFC 8259), read into a tree whose values know their lines. */
#pragma once

#include "base/memory.h"

#define JSON_MAX_DEPTH 32
#define JSON_MAX_TOKENS 4000000 /* keys and values in one document */

typedef enum JsonType {
    JSON_NULL,
    JSON_BOOL,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT,
} JsonType;

typedef struct Json Json;

struct Json {
    JsonType type;
    int line;        /* from 1; of its key, if it has one */
    const char *key; /* of an object's member */
    union {
        bool truth;
        double number;
        const char *text;
    };
    const char *typed; /* a number's text, where it could be meant as a word; otherwise NULL */
    Json *first;       /* of an array's items or an object's members; NULL for other types */
    Json *next;        /* in the array or object that holds it */
};

typedef struct JsonDocument {
    Json *values; /* the first is the root */
    size_t count;
    char *strings;
} JsonDocument;

/* Errors begin "NAME:LINE: ". After a failure the document holds nothing. */
bool json_parse(JsonDocument *document, const char *name, const char *text, size_t size,
                weald_error *error);

void json_release(JsonDocument *document);

/* How many items or members it has. */
size_t json_count(const Json *value);

/* An object's last member with that key, or NULL. `object` may be NULL or of any type. */
Json *json_find(const Json *object, const char *key);

/* The first item of an object's member that is a list, or NULL. */
Json *json_first_in(const Json *object, const char *key);

/* Whether a later member of the same object has the same key. */
bool json_is_repeated(const Json *member);
