/* The paths of the settings that the user wrote, as opposed to those of built-ins and defaults. */
#pragma once

#include "formats/json/json.h"
#include "settings/param.h"

#define GIVEN_PATH_SIZE 512 /* bytes; a longer path is cut short */

/* Starts as all zeros, and ends with free(paths.items). */
typedef struct Given {
    Bytes paths; /* each ends with a zero */
} Given;

typedef struct GivenPath {
    char text[GIVEN_PATH_SIZE];
} GivenPath;

/* "PARENT.KEY", or whichever is not empty. */
GivenPath given_path(const char *parent, const char *key);

bool given_add(Given *given, const char *path, weald_error *error);

/* Adds what an object that has been read through `table` sets, under the path `parent`. An object
 * that lists every setting, as `weald show` writes one, shows no intent: it adds only the names of
 * its maps' entries. */
bool given_add_object(Given *given, const char *parent, const ParamTable *table, const Json *object,
                      weald_error *error);

/* Forgets a path, and all within it. */
void given_remove(Given *given, const char *path);

/* Whether the user set it, or anything within it. */
bool given_has(const Given *given, const char *path);
