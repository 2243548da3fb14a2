/* Turns built-ins, Weald files and EZ-Tree files into defs, following what each one names. */
#pragma once

#include "formats/json/json.h"
#include "world/defs/scene_def.h"

#define FILE_VERSION 1 /* the value of a file's "weald" key */

/* Indexed by weald_kind, then NULL. */
extern const char *const kind_names[];

const ParamTable *kind_table(weald_kind kind);

/* The settings of a tree or of a scene. Release them with params_release. */
typedef struct Settings {
    weald_kind kind;
    union {
        TreeDef tree;
        SceneDef scene;
    } def;
} Settings;

/* After a failure `settings` holds nothing. */
bool load_settings(const char *name, const weald_host *host, Settings *settings,
                   weald_error *error);

/* Reads an object that comes from no file into `def`. After a failure the def is as it was. */
bool load_change(const ParamTable *table, const Json *change, const weald_host *host, void *def,
                 weald_error *error);
