/* The kinds of source, and the built-ins of each: the files in the folders of content/. */
#pragma once

#include "world/defs/scene_def.h"

#define ANY_KIND (-1) /* in place of a weald_kind */

/* The settings of one source. Release them with settings_release(). */
typedef struct Settings {
    weald_kind kind;
    union {
        TreeDef tree;
        PropDef prop;
        MaterialDef material;
        SceneDef scene;
    } def;
} Settings;

typedef struct Kind {
    const char *name;   /* as a file's "kind" gives it */
    const char *folder; /* of its built-ins */
    const ParamTable *table;
    const char *stage_name; /* the built-in scene that shows it alone; NULL for a scene */
    /* Puts a copy of `def` into the scene that shows it alone. NULL for a scene. */
    bool (*stage)(SceneDef *scene, const void *def, weald_error *error);
} Kind;

/* By weald_kind. */
extern const Kind source_kinds[];
extern const int kind_count;

/* The weald_kind of that name or table, or ANY_KIND. */
int kind_by_name(const char *name);
int kind_by_table(const ParamTable *table);

static inline void settings_release(Settings *settings) {
    params_release(source_kinds[settings->kind].table, &settings->def);
}

/* The text of a built-in, or NULL. Two kinds may each have one of a name: that of `preferred` is
 * taken, and otherwise the first in the order of weald_kind. "FOLDER/NAME" is never one. */
const char *builtin_text(int preferred, const char *name);

/* Whether a word, given where a source of this kind is wanted, stands for none. */
bool names_no_source(int kind, const char *name);

/* The text that sets the defaults of a kind that name other content, or NULL. */
const char *builtin_defaults(weald_kind kind);

/* The text that gives each tree's other names, or NULL. */
const char *builtin_species_names(void);

/* The name and the kind of each built-in, sorted by kind and name; NULL past the last. */
const char *builtin_at(size_t index, weald_kind *kind);
