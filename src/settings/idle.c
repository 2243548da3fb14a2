#include "settings/idle.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* A def, and those that hold it. */
typedef struct Scope {
    const ParamTable *table;
    const void *def;
    const char *path;
    const struct Scope *outer;
} Scope;

/* The setting that a need speaks of. */
typedef struct Cause {
    const Param *param;
    const void *field; /* NULL if there is none */
    const Scope *scope;
} Cause;

/* The idle settings that have been found, one after another, with the same cause. */
typedef struct Search {
    const Given *given;
    const char *giver;
    const weald_host *host;
    const void *cause_field;
    char reason[GIVEN_PATH_SIZE + 200];
    char idle[TEXT_LIST_SIZE];
    int count;
} Search;

static Cause find_cause(const Scope *scope, const Param *row) {
    for (; scope; scope = scope->outer) {
        const Param *param = params_find(scope->table, row->need.key);
        if (param && param != row) {
            return (Cause){param, param_field(param, scope->def), scope};
        }
    }
    return (Cause){0};
}

static bool is_on(const Param *param, const void *field) {
    switch (param->type) {
    case PARAM_BOOL:
        return *(const bool *)field;
    case PARAM_NUMBER:
    case PARAM_INT:
        return param_is_optional(param) ? is_set(param_get_number(param, field, 0))
                                        : param_get_number(param, field, 0) != 0.0;
    case PARAM_COLOR:
        return *(const uint32_t *)field != NO_COLOR;
    case PARAM_IMAGE:
    case PARAM_MODEL:
    case PARAM_TABLE_FILE:
    case PARAM_SOURCE:
        return *(void *const *)field != NULL;
    default:
        return true;
    }
}

static const char *chosen(Cause cause) {
    return cause.param->choices[*(const int *)cause.field];
}

static bool is_met(const Need *need, Cause cause) {
    if (need->kind == NEED_CHOICE) {
        return text_find(need->choices, chosen(cause)) >= 0;
    }
    return is_on(cause.param, cause.field) == (need->kind == NEED_ON);
}

static void describe(const Need *need, Cause cause, char *reason, size_t size) {
    const char *state = need->kind == NEED_OFF ? "set, and overrides that" : "not set";
    if (need->kind == NEED_CHOICE) {
        state = chosen(cause);
    } else if (need->kind == NEED_ON && cause.param->initial) {
        state = cause.param->type == PARAM_BOOL ? "false" : "0";
    }
    snprintf(reason, size, "%s is %s%s%s", given_path(cause.scope->path, need->key).text, state,
             need->hint ? "; " : "", need->hint ? need->hint : "");
}

static void flush(Search *search) {
    if (search->count > 0) {
        host_note(search->host, "%s%s%s %s no effect, as %s", search->giver,
                  *search->giver ? ": " : "", search->idle, search->count > 1 ? "have" : "has",
                  search->reason);
    }
    search->count = 0;
    search->idle[0] = '\0';
}

/* Whether the row cannot act. */
static bool check_row(Search *search, const Scope *scope, const Param *param) {
    const Cause cause = param->need.key ? find_cause(scope, param) : (Cause){0};
    if (!cause.field || is_met(&param->need, cause)) {
        return false;
    }
    const GivenPath path = given_path(scope->path, param->key);
    if (given_has(search->given, path.text)) {
        if (cause.field != search->cause_field) {
            flush(search);
        }
        search->cause_field = cause.field;
        describe(&param->need, cause, search->reason, sizeof search->reason);
        text_list_add(search->idle, sizeof search->idle, path.text);
        search->count++;
    }
    return true;
}

static void search_def(Search *search, const Scope *scope);

static void search_within(Search *search, const Scope *scope, const Param *param) {
    const GivenPath path = given_path(scope->path, param->key);
    const void *field = param_field(param, scope->def);
    if (param->type != PARAM_MAP) {
        const void *def = param->type == PARAM_SOURCE ? *(void *const *)field : field;
        search_def(search, &(Scope){param->table, def, path.text, scope});
        return;
    }
    for (size_t i = 0; i < ((const ParamMap *)field)->count; i++) {
        const char *entry = param_map_entry(param->table, field, i);
        const GivenPath entry_path = given_path(path.text, entry);
        search_def(search, &(Scope){param->table, entry, entry_path.text, scope});
    }
}

static void search_def(Search *search, const Scope *scope) {
    if (!scope->def || (*scope->path && !given_has(search->given, scope->path))) {
        return;
    }
    const ParamTable *table = scope->table;
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        if (!check_row(search, scope, param) && param->table) {
            search_within(search, scope, param);
        }
    }
}

void params_note_idle(const ParamTable *table, const void *def, const Given *given,
                      const char *giver, const weald_host *host) {
    Search search = {.given = given, .giver = giver, .host = host};
    search_def(&search, &(Scope){table, def, "", NULL});
    flush(&search);
}
