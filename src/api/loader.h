/* Turns built-ins, Weald files and EZ-Tree files into defs, following what each one names. */
#pragma once

#include "api/kinds.h"
#include "settings/given.h"

#define FILE_VERSION 1 /* the value of a file's "weald" key */

/* After a failure `settings` holds nothing. `given` may be NULL. */
bool load_settings(const char *name, const weald_host *host, Settings *settings, Given *given,
                   weald_error *error);

/* What a file of that kind holds if it sets nothing. After a failure `settings` holds nothing. */
bool load_defaults(weald_kind kind, Settings *settings, weald_error *error);

/* Reads an object that comes from no file into `def`. After a failure the def is as it was. */
bool load_change(const ParamTable *table, const Json *change, const weald_host *host, void *def,
                 Given *given, weald_error *error);
