/* jsmn cuts the text into tokens, but does not check what lies between them. So the parser here
 * walks the text beside the tokens, and reports the first fault that it meets. */
#include "formats/json/json.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS
#include <jsmn.h>

#include "base/text.h"
#include "formats/json/json_string.h"
#include "formats/json/number.h"

typedef struct Parser {
    JsonDocument *document;
    char *text; /* the document's copy, in which strings are unescaped as they are passed */
    const char *end;
    char *at;
    int line;
    ARRAY_OF(jsmntok_t) tokens;
    size_t next_token;
    weald_error *error;
    const char *keys[JSON_MAX_DEPTH]; /* that lead to the value being read; NULL in a list */
} Parser;

/* How far the first value's brackets run, or to where they nest too deeply. jsmn is shown no more
 * than this, because closing a bracket takes it time in proportion to the depth. */
static size_t bracketed_length(const char *text, size_t size) {
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '"') {
            quoted = !quoted;
        } else if (quoted) {
            i += text[i] == '\\';
        } else if (text[i] == '[' || text[i] == '{' || text[i] == ']' || text[i] == '}') {
            depth += text[i] == '[' || text[i] == '{' ? 1 : -1;
            if (depth <= 0 || depth > JSON_MAX_DEPTH) {
                return i + 1;
            }
        }
    }
    return size;
}

/* Gathers the tokens up to the first that jsmn refuses. */
static bool find_tokens(Parser *parser, size_t size) {
    const size_t length = bracketed_length(parser->text, size);
    const size_t batch = 256;
    jsmn_parser scanner;
    jsmn_init(&scanner);
    int result = JSMN_ERROR_NOMEM;
    while (result == JSMN_ERROR_NOMEM) {
        if (!ARRAY_RESERVE(&parser->tokens, parser->tokens.count + batch, parser->error)) {
            return false;
        }
        result = jsmn_parse(&scanner, parser->text, length, parser->tokens.items,
                            (unsigned)parser->tokens.capacity);
        parser->tokens.count = scanner.toknext;
        if (parser->tokens.count > JSON_MAX_TOKENS) {
            return FAIL(parser->error, "the file holds more than the limit of %d keys and values",
                        JSON_MAX_TOKENS);
        }
    }
    return true;
}

static void skip_space(Parser *parser) {
    while (*parser->at && strchr(" \t\r\n", *parser->at)) {
        parser->line += *parser->at == '\n';
        parser->at++;
    }
}

/* Passes over `mark` if it comes next. */
static bool accept(Parser *parser, char mark) {
    skip_space(parser);
    const bool found = *parser->at == mark;
    parser->at += found;
    return found;
}

static bool unexpected(Parser *parser, const char *expected) {
    if (parser->at >= parser->end) {
        return FAIL(parser->error, "the text is cut short; expected %s", expected);
    }
    if (*parser->at == '/') {
        return FAIL(parser->error, "JSON has no comments; expected %s", expected);
    }
    if (*parser->at == '\0') {
        return FAIL(parser->error, "found a zero byte; expected %s", expected);
    }
    parser->at[1 + strcspn(parser->at + 1, " \t\r\n,:]}")] = '\0';
    return FAIL(parser->error, "found %s; expected %s", text_excerpt(parser->at).text, expected);
}

/* The next token, if jsmn found one that starts at `start`. */
static const jsmntok_t *take_token(Parser *parser, const char *start) {
    if (parser->next_token == parser->tokens.count ||
        parser->text + parser->tokens.items[parser->next_token].start != start) {
        return NULL;
    }
    return &parser->tokens.items[parser->next_token++];
}

static bool parse_string(Parser *parser, const char **text) {
    char *start = parser->at + 1;
    const jsmntok_t *token = take_token(parser, start);
    if (!token && !strchr(start, '"')) {
        return FAIL(parser->error, "the text is cut short; expected a closing quote");
    }
    if (!token) {
        return FAIL(parser->error, "a string has a bad escape; write a backslash as \\\\");
    }
    parser->text[token->end] = '\0';
    parser->at = parser->text + token->end + 1;
    *text = start;
    return json_unescape(start, parser->error);
}

/* JSON is stricter than number_parse: no 01, -.5 or 1. */
static bool has_json_digits(const char *text, size_t length) {
    const char *digits = text + (*text == '-');
    const char *point = memchr(text, '.', length);
    return isdigit((unsigned char)digits[0]) &&
           !(digits[0] == '0' && isdigit((unsigned char)digits[1])) &&
           (!point || isdigit((unsigned char)point[1]));
}

static bool is_word(const char *text, size_t length, const char *word) {
    return length == strlen(word) && memcmp(text, word, length) == 0;
}

static bool fail_too_large(const Parser *parser, int depth) {
    char path[256] = "";
    for (int i = 0; i < depth; i++) {
        const size_t used = strlen(path);
        if (parser->keys[i]) {
            snprintf(path + used, sizeof path - used, "%s%s", used > 0 ? "." : "",
                     text_excerpt(parser->keys[i]).text);
        }
    }
    return FAIL(parser->error, "%s is a number too large to hold", *path ? path : "the value");
}

static bool parse_primitive(Parser *parser, const jsmntok_t *token, Json *value, int depth) {
    const char *text = parser->at;
    const size_t length = (size_t)(token->end - token->start);
    if (is_word(text, length, "true") || is_word(text, length, "false")) {
        value->type = JSON_BOOL;
        value->truth = *text == 't';
    } else if (has_json_digits(text, length) && number_parse(text, length, &value->number)) {
        value->type = JSON_NUMBER;
    } else if (isinf(value->number)) {
        return fail_too_large(parser, depth);
    } else if (!is_word(text, length, "null")) {
        return unexpected(parser, "a number, true, false, null or text in double quotes");
    }
    parser->at += length;
    return true;
}

static bool parse_key(Parser *parser, Json *member) {
    if (*parser->at != '"') {
        return unexpected(parser, "a key in double quotes");
    }
    return parse_string(parser, &member->key) &&
           (accept(parser, ':') || unexpected(parser, "a colon"));
}

static bool parse_value(Parser *parser, Json *value, int depth);

/* Reads what follows an opening bracket. */
static bool parse_contents(Parser *parser, Json *container, int depth) {
    const bool is_object = container->type == JSON_OBJECT;
    const char close = is_object ? '}' : ']';
    if (accept(parser, close)) {
        return true;
    }
    Json **link = &container->first;
    do {
        const int comma_line = parser->line;
        if (accept(parser, close)) {
            parser->line = comma_line;
            return FAIL(parser->error, "JSON allows no comma before %c", close);
        }
        Json *value = &parser->document->values[parser->document->count++];
        value->line = parser->line;
        if (is_object && !parse_key(parser, value)) {
            return false;
        }
        parser->keys[depth] = value->key;
        if (!parse_value(parser, value, depth + 1)) {
            return false;
        }
        *link = value;
        link = &value->next;
    } while (accept(parser, ','));
    return accept(parser, close) || unexpected(parser, is_object ? "a comma or }" : "a comma or ]");
}

static bool parse_value(Parser *parser, Json *value, int depth) {
    skip_space(parser);
    if (*parser->at == '"') {
        value->type = JSON_STRING;
        return parse_string(parser, &value->text);
    }
    const jsmntok_t *token = take_token(parser, parser->at);
    if (!token) {
        return unexpected(parser, "a value");
    }
    if (token->type == JSMN_PRIMITIVE) {
        return parse_primitive(parser, token, value, depth);
    }
    if (depth == JSON_MAX_DEPTH) {
        return FAIL(parser->error, "brackets nest deeper than the limit of %d", JSON_MAX_DEPTH);
    }
    value->type = token->type == JSMN_OBJECT ? JSON_OBJECT : JSON_ARRAY;
    parser->at++;
    return parse_contents(parser, value, depth);
}

static bool parse_root(Parser *parser) {
    JsonDocument *document = parser->document;
    /* A value takes its place before its token is looked for, so one more may be needed. */
    document->values = allocate(parser->tokens.count + 1, sizeof(Json), parser->error);
    if (!document->values) {
        return false;
    }
    skip_space(parser);
    document->count = 1;
    document->values[0].line = parser->line;
    if (!parse_value(parser, &document->values[0], 0)) {
        return false;
    }
    skip_space(parser);
    return parser->at >= parser->end || unexpected(parser, "the end of the text");
}

bool json_parse(JsonDocument *document, const char *name, const char *text, size_t size,
                weald_error *error) {
    /* A space is added, since jsmn takes a number at the very end to be cut short. */
    *document = (JsonDocument){.strings = allocate(size + sizeof " ", 1, error)};
    if (!document->strings) {
        return false;
    }
    memcpy(document->strings, text, size);
    document->strings[size] = ' ';
    Parser parser = {.document = document, .text = document->strings, .line = 1, .error = error};
    parser.at = parser.text;
    parser.end = parser.text + size;
    const bool parsed = find_tokens(&parser, size + 1) && parse_root(&parser);
    free(parser.tokens.items);
    if (!parsed) {
        error_prefix(error, "%s:%d", name, parser.line);
        json_release(document);
    }
    return parsed;
}

void json_release(JsonDocument *document) {
    free(document->values);
    free(document->strings);
    *document = (JsonDocument){0};
}

size_t json_count(const Json *value) {
    size_t count = 0;
    for (const Json *item = value->first; item; item = item->next) {
        count++;
    }
    return count;
}

Json *json_find(const Json *object, const char *key) {
    if (!object || object->type != JSON_OBJECT) {
        return NULL;
    }
    Json *found = NULL;
    for (Json *member = object->first; member; member = member->next) {
        if (strcmp(member->key, key) == 0) {
            found = member;
        }
    }
    return found;
}

bool json_is_repeated(const Json *member) {
    for (const Json *later = member->next; later; later = later->next) {
        if (strcmp(later->key, member->key) == 0) {
            return true;
        }
    }
    return false;
}

Json *json_first_in(const Json *object, const char *key) {
    const Json *list = json_find(object, key);
    return list && list->type == JSON_ARRAY ? list->first : NULL;
}
